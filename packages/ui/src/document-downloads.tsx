import type { OrderDocuments } from '@rigshop/contracts/documents';
import { lei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import type { ReactNode } from 'react';
import { Button } from './button';
import { downloadOf, useDocumentActions, type DocumentAction } from './document-action';
import styles from './document-downloads.module.css';
import { useDocumentText } from './document-texts';
import { Icon } from './icon';
import { Hint } from './layout';

interface Props {
  orderId: string;
  documents: OrderDocuments;
  look: 'primary' | 'secondary';
}

export function WhyNoInvoice({ documents }: { documents: OrderDocuments }): ReactNode {
  const t = useDocumentText();
  if (documents.proformaReason) return <Hint>{t(`whyProforma.${documents.proformaReason}`)}</Hint>;
  return documents.documents.length === 0 && <Hint>{t('neverInvoiced')}</Hint>;
}

/** All that a buyer can download of an order: its invoice or proforma, any corrections, and the certificate. */
export function DocumentDownloads({ orderId, documents, look }: Props): ReactNode {
  const t = useDocumentText();
  const language = useLanguage();
  const { button, failure } = useDocumentActions();
  const { invoice, proformaReason, hasWarranty } = documents;
  const params = { orderId };
  const main = downloadOf(
    api('GET /invoice/download/:orderId', { params }),
    t('invoiceFailed'),
    invoice ? t('invoiceDownloaded') : undefined,
  );
  const certificate = downloadOf(api('GET /warranty/download/:orderId', { params }), t('warrantyFailed'));
  const other = (id: string): DocumentAction =>
    downloadOf(api('GET /documents/:orderId/:id', { params: { orderId, id } }), t('invoiceFailed'));
  const others = documents.documents.filter(({ id }) => id !== invoice?.id);

  return (
    <>
      <WhyNoInvoice documents={documents} />
      {(invoice ?? proformaReason) && (
        <Button look={look} icon="download" {...button(main)}>
          {invoice ? t('downloadInvoice') : t('downloadProforma')}
        </Button>
      )}
      {hasWarranty && (
        <Button look="secondary" icon="shield" {...button(certificate)}>
          {t('downloadWarranty')}
        </Button>
      )}
      {others.length > 0 && (
        <ul className={styles.others}>
          {others.map(({ id, kind, isAdvance, number, issuedAt, total }) => (
            <li key={id}>
              <button type="button" {...button(other(id))}>
                <span>
                  {t(`${isAdvance ? 'ofAdvance' : 'kind'}.${kind}`)} {number}
                  <small>{`${formatDate(issuedAt, language)} · ${lei(total)}`}</small>
                </span>
                <Icon name="download" />
              </button>
            </li>
          ))}
        </ul>
      )}
      {failure}
    </>
  );
}

import type { OrderDocuments } from '@rigshop/contracts/documents';
import { lei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import type { ReactNode } from 'react';
import { Button } from './button';
import { saveDocument, useDocumentActions } from './document-action';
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
  const download = (
    call: Call,
    done = t('downloaded'),
    failed = t('invoiceFailed'),
  ): ReturnType<typeof button> => button({ act: () => saveDocument(call), done, failed });
  const params = { orderId };
  const others = documents.documents.filter(({ id }) => id !== invoice?.id);

  return (
    <>
      <WhyNoInvoice documents={documents} />
      {(invoice ?? proformaReason) && (
        <Button
          look={look}
          icon="download"
          {...download(
            api('GET /invoice/download/:orderId', { params }),
            invoice ? t('invoiceDownloaded') : t('downloaded'),
          )}
        >
          {invoice ? t('downloadInvoice') : t('downloadProforma')}
        </Button>
      )}
      {hasWarranty && (
        <Button
          look="secondary"
          icon="shield"
          {...download(
            api('GET /warranty/download/:orderId', { params }),
            t('downloaded'),
            t('warrantyFailed'),
          )}
        >
          {t('downloadWarranty')}
        </Button>
      )}
      {others.length > 0 && (
        <ul className={styles.others}>
          {others.map(({ id, kind, number, issuedAt, total }) => (
            <li key={id}>
              <button
                type="button"
                {...download(api('GET /documents/:orderId/:id', { params: { orderId, id } }))}
              >
                <span>
                  {t(`kind.${kind}`)} {number}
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

import type { OrderDocuments as Documents } from '@rigshop/contracts/documents';
import type { AdminOrder } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { saveDocument, useDocumentActions } from '@rigshop/ui/document-action';
import { WhyNoInvoice } from '@rigshop/ui/document-downloads';
import { useDocumentText } from '@rigshop/ui/document-texts';
import { Icon } from '@rigshop/ui/icon';
import { useOrderDocuments } from '@rigshop/ui/invoice-panel';
import { Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import { useMay } from '../session/use-session';
import styles from './documents.module.css';
import { FilingRow } from './filing-row';
import { MailsPanel } from './mails-panel';
import { useOrderActions } from './use-order-actions';

function Issued({ order, count }: { order: AdminOrder; count: number }): ReactNode {
  const query = useRead(api('GET /admin/invoices', { query: { orderId: order.id, limit: 200 } }), {
    follows: [count, order.billingAddress],
    refetchInterval: 10_000,
  });
  if (!query.data) return <ReadState query={query} />;
  return (
    <ul>
      {query.data.map((filing) => (
        <FilingRow key={filing.id} filing={filing} />
      ))}
    </ul>
  );
}

function Offered({ order, documents }: { order: AdminOrder; documents: Documents }): ReactNode {
  const { t } = useTranslation('admin');
  const documentText = useDocumentText();
  const actions = useOrderActions(order);
  const { button, failure } = useDocumentActions();
  const { invoice, proformaReason, hasWarranty } = documents;
  const proforma = {
    ...actions.downloadInvoice,
    act: () => saveDocument(api('GET /invoice/download/:orderId', { params: { orderId: order.id } })),
  };

  return (
    <>
      <WhyNoInvoice documents={documents} />
      <div className={styles.buttons}>
        {order.kind === 'product' && order.status !== 'cancelled' && (
          <Button look="small" {...button(actions.printSlip)}>
            <Icon name="box" size={16} />
            {t('documents.packingSlip')}
          </Button>
        )}
        {proformaReason && (
          <Button look="small" {...button(proforma)}>
            <Icon name="download" size={16} />
            {documentText('downloadProforma')}
          </Button>
        )}
        {(invoice ?? proformaReason) && (
          <Button look="small" {...button(actions.emailInvoice)}>
            <Icon name="mail" size={16} />
            {invoice ? t('invoices.email') : t('documents.emailProforma')}
          </Button>
        )}
        {hasWarranty && (
          <>
            <Button look="small" {...button(actions.downloadWarranty)}>
              <Icon name="shield" size={16} />
              {t('documents.certificate')}
            </Button>
            <Button look="small" {...button(actions.emailWarranty)}>
              <Icon name="mail" size={16} />
              {t('invoices.emailWarranty')}
            </Button>
          </>
        )}
      </div>
      {failure}
    </>
  );
}

export function OrderDocuments({ order }: { order: AdminOrder }): ReactNode {
  const query = useOrderDocuments(order);
  const { data } = query;
  const { t } = useTranslation('admin');
  if (!useMay()('GET /admin/invoices')) return null;
  return (
    <>
      <Panel title={t('documents.title')}>
        {!data && <ReadState query={query} />}
        {data && <Offered order={order} documents={data} />}
        {!!data?.documents.length && <Issued order={order} count={data.documents.length} />}
      </Panel>
      <MailsPanel order={order} />
    </>
  );
}

import type { OrderDocuments as Documents } from '@rigshop/contracts/documents';
import type { AdminOrder } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { saveDocument } from '@rigshop/ui/document-action';
import { WhyNoInvoice } from '@rigshop/ui/document-downloads';
import { useDocumentText } from '@rigshop/ui/document-texts';
import { Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { FilingRows } from '../filing/filing-row';
import type { Records } from '../history/use-records';
import { ReadState } from '../lists/read-state';
import { useMay } from '../session/use-session';
import { DocumentButtons } from './document-buttons';
import { MailsPanel } from './mails-panel';
import { useOrderActions } from './use-order-actions';

function IssuedInvoices({ order, count }: { order: AdminOrder; count: number }): ReactNode {
  const query = useRead(api('GET /admin/invoices/:orderId/filings', { params: { orderId: order.id } }), {
    follows: [count, order.billingAddress],
    refetchInterval: 10_000,
  });
  if (!query.data) return <ReadState query={query} />;
  return <FilingRows filings={query.data} />;
}

function OfferedDocuments({ order, documents }: { order: AdminOrder; documents: Documents }): ReactNode {
  const { t } = useTranslation('admin');
  const documentText = useDocumentText();
  const actions = useOrderActions(order);

  const { invoice, proformaReason, hasWarranty } = documents;
  const hasSlip = order.kind === 'product' && order.status !== 'cancelled';
  const mailLabel = t(invoice ? 'invoices.email' : 'documents.emailProforma');
  const proforma = {
    ...actions.downloadInvoice,
    act: () => saveDocument(api('GET /invoice/download/:orderId', { params: { orderId: order.id } })),
  };

  return (
    <>
      <WhyNoInvoice documents={documents} />
      <DocumentButtons
        buttons={[
          hasSlip && ['box', t('documents.packingSlip'), actions.printSlip],
          !!proformaReason && ['download', documentText('downloadProforma'), proforma],
          !!(invoice ?? proformaReason) && ['mail', mailLabel, actions.emailInvoice],
          hasWarranty && ['shield', t('documents.certificate'), actions.downloadWarranty],
          hasWarranty && ['mail', t('invoices.emailWarranty'), actions.emailWarranty],
        ]}
      />
    </>
  );
}

export function OrderDocuments({ order, records }: { order: AdminOrder; records: Records }): ReactNode {
  const { data } = records.documents;
  const { t } = useTranslation('admin');
  if (!useMay()('GET /admin/invoices')) return null;
  return (
    <>
      <Panel title={t('documents.title')}>
        {!data && <ReadState query={records.documents} />}
        {data && <OfferedDocuments order={order} documents={data} />}
        {!!data?.documents.length && <IssuedInvoices order={order} count={data.documents.length} />}
      </Panel>
      <MailsPanel orderId={order.id} query={records.mails} />
    </>
  );
}

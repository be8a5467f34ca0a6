import type { Filing, OrderDocuments as Documents } from '@rigshop/contracts/documents';
import type { AdminOrder } from '@rigshop/contracts/orders';
import { getJson } from '@rigshop/shell-api';
import { saveDocument, useDocumentActions } from '@rigshop/ui/document-action';
import { useDocumentTexts } from '@rigshop/ui/document-texts';
import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { useOrderDocuments } from '@rigshop/ui/invoice-panel';
import { Hint, Panel } from '@rigshop/ui/layout';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import styles from './documents.module.css';
import { FilingRow } from './filing-row';
import { MailsPanel } from './mails-panel';
import { SmallButton } from './small-button';
import { useOrderActions } from './use-order-actions';
import { useTexts } from './use-texts';

function Issued({ order, count }: { order: AdminOrder; count: number }): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['filings', order.id, count, order.billingAddress],
    queryFn: () => getJson<Filing[]>(`/api/admin/invoices?orderId=${order.id}&limit=200`),
    placeholderData: keepPreviousData,
    refetchInterval: 10_000,
  });
  if (!data) return error ? <Failure error={error} onRetry={refetch} /> : <Loading />;
  return (
    <ul>
      {data.map((filing) => (
        <FilingRow key={filing.id} filing={filing} />
      ))}
    </ul>
  );
}

function Offered({ order, documents }: { order: AdminOrder; documents: Documents }): ReactNode {
  const texts = useTexts();
  const shared = useDocumentTexts();
  const actions = useOrderActions(order);
  const { button, failure } = useDocumentActions();
  const { invoice, proformaReason, hasWarranty } = documents;
  const proforma = {
    ...actions.downloadInvoice,
    act: () => saveDocument(`/api/invoice/download/${order.id}`),
  };

  return (
    <>
      {!invoice && <Hint>{proformaReason ? shared.whyProforma[proformaReason] : shared.neverInvoiced}</Hint>}
      <div className={styles.buttons}>
        {order.kind === 'product' && order.status !== 'cancelled' && (
          <SmallButton icon="box" {...button(actions.printSlip)}>
            {texts.order.packingSlip}
          </SmallButton>
        )}
        {proformaReason && (
          <SmallButton icon="download" {...button(proforma)}>
            {shared.downloadProforma}
          </SmallButton>
        )}
        {(invoice ?? proformaReason) && (
          <SmallButton icon="mail" {...button(actions.emailInvoice)}>
            {invoice ? texts.invoices.email : texts.order.emailProforma}
          </SmallButton>
        )}
        {hasWarranty && (
          <>
            <SmallButton icon="shield" {...button(actions.downloadWarranty)}>
              {texts.order.warranty}
            </SmallButton>
            <SmallButton icon="mail" {...button(actions.emailWarranty)}>
              {texts.invoices.emailWarranty}
            </SmallButton>
          </>
        )}
      </div>
      {failure}
    </>
  );
}

export function OrderDocuments({ order }: { order: AdminOrder }): ReactNode {
  const { data, error, refetch } = useOrderDocuments(order);
  return (
    <>
      <Panel title={useTexts().order.documents}>
        {!data && (error ? <Failure error={error} onRetry={refetch} /> : <Loading />)}
        {data && <Offered order={order} documents={data} />}
        {data?.invoice && <Issued order={order} count={data.documents.length} />}
      </Panel>
      <MailsPanel order={order} />
    </>
  );
}

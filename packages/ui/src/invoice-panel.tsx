import type { OrderDocuments } from '@rigshop/contracts/documents';
import type { Order } from '@rigshop/contracts/orders';
import { api } from '@rigshop/shell-api/client';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { DocumentDownloads } from './document-downloads';
import { useDocumentText } from './document-texts';
import { Failure } from './failure';
import { Loading } from './feedback';
import { Panel } from './layout';
import { useRead } from './queries';

type Progress = Pick<Order, 'id' | 'paymentState' | 'fulfilmentState' | 'amountRefunded' | 'billingAddress'>;

function useOrderDocuments(order: Progress): UseQueryResult<OrderDocuments> {
  return useRead(api('GET /invoice/status/:orderId', { params: { orderId: order.id } }), {
    follows: [order.paymentState, order.fulfilmentState, order.amountRefunded, order.billingAddress],
  });
}

export function InvoicePanel({ order }: { order: Progress }): ReactNode {
  const t = useDocumentText();
  const { data, error, refetch } = useOrderDocuments(order);
  if (data && data.documents.length === 0 && !data.proformaReason && !data.hasWarranty) return null;

  return (
    <Panel title={data?.invoice ? `${t('kind.invoice')} ${data.invoice.number}` : t('kind.invoice')}>
      {data && <DocumentDownloads orderId={order.id} documents={data} look="secondary" />}
      {!data && (error ? <Failure error={error} onRetry={refetch} /> : <Loading />)}
    </Panel>
  );
}

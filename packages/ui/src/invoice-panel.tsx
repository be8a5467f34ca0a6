import type { OrderDocuments } from '@rigshop/contracts/documents';
import type { Order } from '@rigshop/contracts/orders';
import { api } from '@rigshop/shell-api/client';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { DocumentDownloads } from './document-downloads';
import { useDocumentTexts } from './document-texts';
import { Failure } from './failure';
import { Loading } from './feedback';
import { Panel } from './layout';
import { useRead } from './queries';

const QUICK_POLLS = 5;

type Progress = Pick<Order, 'id' | 'paymentState' | 'fulfilmentState' | 'amountRefunded' | 'billingAddress'>;

/** Documents follow a change of the order by an event, so they are asked for a few times after each change. */
export function followingOrder(order: Progress): {
  key: unknown[];
  refetchInterval: (query: { state: { dataUpdateCount: number } }) => number;
} {
  return {
    key: [order.id, order.paymentState, order.fulfilmentState, order.amountRefunded, order.billingAddress],
    refetchInterval: ({ state }) => (state.dataUpdateCount < QUICK_POLLS ? 1000 : 10_000),
  };
}

export function useOrderDocuments(order: Progress): UseQueryResult<OrderDocuments> {
  return useRead(api('GET /invoice/status/:orderId', { params: { orderId: order.id } }), {
    follows: followingOrder(order).key,
  });
}

export function InvoicePanel({ order }: { order: Progress }): ReactNode {
  const { kind } = useDocumentTexts();
  const { data, error, refetch } = useOrderDocuments(order);
  if (data && data.documents.length === 0 && !data.proformaReason && !data.hasWarranty) return null;

  return (
    <Panel title={data?.invoice ? `${kind.invoice} ${data.invoice.number}` : kind.invoice}>
      {data && <DocumentDownloads orderId={order.id} documents={data} look="secondary" />}
      {!data && (error ? <Failure error={error} onRetry={refetch} /> : <Loading />)}
    </Panel>
  );
}

import type { OrderDocuments, OrderMail } from '@rigshop/contracts/documents';
import type { HistoryEntry } from '@rigshop/contracts/orders';
import type { Payment } from '@rigshop/contracts/payments';
import { getJson, getPage, type Page } from '@rigshop/shell-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

/** The most that a list gives at once. */
const LATEST = 'limit=200';
const QUICK_POLLS = 3;

/** What each service has written down about one order. */
export interface Records {
  steps: UseQueryResult<Page<HistoryEntry>>;
  ledger: UseQueryResult<Page<Payment>>;
  documents: UseQueryResult<OrderDocuments>;
  mails: UseQueryResult<Page<OrderMail>>;
}

/** `stage` changes with the order. Its documents and mails follow by events, so they are asked for a few times. */
export function useRecords(id: string, stage: string): Records {
  function useRecord<T>(path: string, read: (path: string) => Promise<T>): UseQueryResult<T> {
    return useQuery<T>({
      queryKey: ['record', path, stage],
      queryFn: () => read(path),
      placeholderData: (previous, query) => (query?.queryKey[1] === path ? previous : undefined),
      refetchInterval: ({ state }) => (state.dataUpdateCount < QUICK_POLLS ? 2000 : 15_000),
    });
  }
  return {
    steps: useRecord(`/api/admin/orders/${id}/history?${LATEST}`, getPage<HistoryEntry>),
    ledger: useRecord(`/api/admin/orders/${id}/payments?${LATEST}`, getPage<Payment>),
    documents: useRecord(`/api/invoice/status/${id}`, getJson<OrderDocuments>),
    mails: useRecord(`/api/admin/mails/${id}?${LATEST}`, getPage<OrderMail>),
  };
}

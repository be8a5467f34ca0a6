import type { OrderDocuments, OrderMail } from '@rigshop/contracts/documents';
import type { HistoryEntry } from '@rigshop/contracts/orders';
import type { Payment } from '@rigshop/contracts/payments';
import type { Page } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { usePage, useRead } from '@rigshop/ui/queries';
import type { UseQueryResult } from '@tanstack/react-query';

/** The most that a list gives at once. */
const LATEST = { limit: 200 };

/** What each service has written down about one order. */
export interface Records {
  steps: UseQueryResult<Page<HistoryEntry>>;
  ledger: UseQueryResult<Page<Payment>>;
  documents: UseQueryResult<OrderDocuments>;
  mails: UseQueryResult<Page<OrderMail>>;
}

/** `follows` changes with the order. Its documents and mails follow by events. */
export function useRecords(orderId: string, follows: unknown): Records {
  const params = { orderId };
  return {
    steps: usePage(api('GET /admin/orders/:orderId/history', { params, query: LATEST }), { follows }),
    ledger: usePage(api('GET /admin/orders/:orderId/payments', { params, query: LATEST }), { follows }),
    documents: useRead(api('GET /invoice/status/:orderId', { params }), { follows }),
    mails: usePage(api('GET /admin/mails/:orderId', { params, query: LATEST }), { follows }),
  };
}

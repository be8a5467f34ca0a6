import type { FilingTasks } from '@rigshop/contracts/documents';
import type { OrderTask } from '@rigshop/contracts/orders';
import { sum } from '@rigshop/money';
import { api, type RouteName } from '@rigshop/shell-api/client';
import { pageQueryOf, queryOf } from '@rigshop/ui/queries';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { isFailing, useConnections } from '../connections/use-connections';
import type { ServiceName } from '../problems/services-down';
import { useParkedEvents } from '../problems/parked-events';
import { useLastError } from '../problems/use-last-error';
import { useMay } from '../session/use-session';
import type { en } from './texts';

type Texts = typeof en.today;

export interface Line {
  name: keyof Texts['task'];
  to: string;
  count?: number;
  daysLeft?: number | null;
}

interface Tasks {
  /** Only those with something to do. */
  groups: { name: keyof Texts['group']; lines: Line[] }[];
  errors: Record<ServiceName, unknown>;
  isLoading: boolean;
}

/** A figure from before its service went down is not shown as today's. */
function usePart<T>(
  read: ReturnType<typeof queryOf<T>>,
  needs: RouteName = 'GET /admin/order-tasks',
): Pick<UseQueryResult<T>, 'data' | 'error' | 'isLoading'> {
  const query = useQuery({ ...read, enabled: useMay()(needs), refetchInterval: 15_000 });
  const error = useLastError(query);
  return { data: error ? undefined : query.data, error, isLoading: query.isLoading && !error };
}

/** A shop that files by itself shows only what it cannot file without the owner. */
function filingLines(tasks: FilingTasks): Line[] {
  const line = (name: Line['name'], state: 'unfiled' | 'due' | 'rejected' | 'blocked' | 'older'): Line => ({
    name,
    to: `/admin/invoices?state=${state}`,
    ...tasks[state],
  });
  const { filing, grantDaysLeft: daysLeft } = tasks;
  return [
    ...(filing === 'automatic'
      ? [
          line('rejectedFilings', 'rejected'),
          line('blockedFilings', 'blocked'),
          line('dueFilings', 'due'),
          line('olderFilings', 'older'),
        ]
      : [line('filings', 'unfiled')]),
    { name: 'anafGrant', to: '/admin/connections', count: Number(daysLeft !== null), daysLeft },
  ];
}

/** What waits for staff, from each service that answers. */
export function useTasks(): Tasks {
  const orders = usePart(queryOf(api('GET /admin/order-tasks')));
  const credits = usePart(queryOf(api('GET /admin/bank-credits/waiting')), 'GET /admin/bank-credits/waiting');
  const { data: debts } = usePart(queryOf(api('GET /admin/debt-totals')), 'GET /admin/debt-totals');
  const { data: cash } = usePart(queryOf(api('GET /admin/cash-book')), 'POST /admin/cash-entries');
  const filings = usePart(queryOf(api('GET /admin/filing-tasks')), 'POST /admin/documents/:id/filing');
  const { data: received } = usePart(queryOf(api('GET /admin/received')), 'POST /admin/received/seen');
  const { data: pricing } = usePart(queryOf(api('GET /admin/pricing')), 'GET /admin/pricing');
  const mails = usePart(pageQueryOf(api('GET /admin/failed-mails', { query: { limit: 1 } })));
  const stock = usePart(pageQueryOf(api('GET /admin/products', { query: { stock: 'low', limit: 1 } })));
  const { data: purchases } = usePart(queryOf(api('GET /admin/buying-tasks')), 'GET /admin/buying-tasks');
  const toSend = usePart(
    pageQueryOf(api('GET /admin/supplier-claims', { query: { state: 'to_send', limit: 1 } })),
  );
  const overdue = usePart(
    pageQueryOf(api('GET /admin/supplier-claims', { query: { state: 'overdue', limit: 1 } })),
  );
  const { data: receiving } = usePart(
    queryOf(api('GET /admin/receiving-tasks')),
    'GET /admin/receiving-tasks',
  );
  const setsCosts = useMay()('PUT /admin/goods-receipts/:id/costs');
  const lists = usePart(
    pageQueryOf(api('GET /admin/suppliers', { query: { show: 'failing', limit: 1 } })),
    'GET /admin/suppliers',
  );
  const parked = useParkedEvents(1);
  const failing = useConnections().flatMap(({ query }) => query.data?.filter(isFailing) ?? []);

  function task(name: OrderTask, to = `/admin/orders?task=${name}`): Line {
    return { name, to, ...orders.data?.tasks.find((each) => each.task === name) };
  }
  const job = (name: OrderTask): Line => task(name, `/admin/service-orders?task=${name}`);
  const groups: Record<keyof Texts['group'], Line[]> = {
    money: [
      task('confirm_payment'),
      { name: 'credits', to: '/admin/statements', count: credits.data?.count },
      task('decide_money'),
      { name: 'overdueDebts', to: '/admin/debts?age=overdue', count: debts?.overdueOrders },
      { name: 'forgottenDays', to: '/admin/cash-book', count: cash?.forgottenDays },
      { name: 'cashBookStart', to: '/admin/cash-book', count: cash?.awaitsStart ? 1 : 0 },
      task('with_courier'),
      { name: 'newInvoices', to: '/admin/received?show=new', count: received?.newInvoices },
      { name: 'receivedGap', to: '/admin/received', count: received?.gap ? 1 : 0 },
    ],
    orders: [
      task('confirm_order'),
      task('ship'),
      task('prepare'),
      task('fix_address'),
      task('await_goods'),
      { name: 'quoteRequests', to: '/admin/sales-quotes?state=requested', count: orders.data?.quoteRequests },
    ],
    buying: [
      { name: 'toBuy', to: '/admin/to-buy', count: purchases?.toBuy },
      { name: 'latePurchases', to: '/admin/purchase-orders?state=late', count: purchases?.late },
      { name: 'toReceive', to: '/admin/receipts', count: receiving?.invoices },
      { name: 'supplierCredits', to: '/admin/receipts', count: setsCosts ? receiving?.credits : 0 },
      {
        name: 'uncostedReceipts',
        to: '/admin/receipts?show=uncosted',
        count: setsCosts ? receiving?.uncosted : 0,
      },
      { name: 'failedLists', to: '/admin/suppliers?show=failing', count: lists.data?.total },
    ],
    parcels: [
      { name: 'labels', to: '/admin/parcels', count: orders.data?.labelsToPrint },
      { name: 'pickups', to: '/admin/parcels', count: orders.data?.pickupsToOrder },
      task('fix_awb'),
      task('parcel_failed'),
      task('parcel_in_locker'),
      task('parcel_returning'),
      task('parcel_silent'),
    ],
    workshop: [
      { name: 'bookings', to: '/admin/service-orders/calendar', count: orders.data?.bookingsToday },
      job('call_back'),
      job('work_on'),
      { name: 'claimsToSend', to: '/admin/supplier-claims?state=to_send', count: toSend.data?.total },
    ],
    deadlines: [
      task('settle_return', '/admin/returns?state=open'),
      job('settle_claim'),
      { name: 'claimsOverdue', to: '/admin/supplier-claims?state=overdue', count: overdue.data?.total },
      ...(filings.data ? filingLines(filings.data) : []),
    ],
    shop: [
      { name: 'messages', to: '/admin/messages?state=open', count: orders.data?.openMessages },
      { name: 'buyerMessages', to: '/admin/received/messages', count: received?.newMessages },
      { name: 'lowStock', to: '/admin/products?stock=low', count: stock.data?.total },
      { name: 'prices', to: '/admin/price-rules/approvals', count: pricing?.waiting },
      { name: 'connections', to: '/admin/connections', count: failing.length },
      { name: 'failedMails', to: '/admin/problems', count: mails.data?.total },
      { name: 'parkedEvents', to: '/admin/problems', count: sum(parked.map(({ data }) => data?.total ?? 0)) },
    ],
  };
  return {
    groups: (Object.keys(groups) as (keyof Texts['group'])[])
      .map((name) => ({ name, lines: groups[name].filter(({ count }) => count) }))
      .filter(({ lines }) => lines.length > 0),
    errors: {
      orders: orders.error,
      payments: credits.error,
      documents: filings.error ?? mails.error,
      catalog: stock.error,
    },
    isLoading: [orders, credits, filings, mails, stock].some(({ isLoading }) => isLoading),
  };
}

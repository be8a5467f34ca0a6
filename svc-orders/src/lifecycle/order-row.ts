import { orderSnapshot, type OrderSnapshot } from '@rigshop/contracts/orders';
import { nationalNumber } from '@rigshop/romania/phones';
import { words } from '@rigshop/romania/text';
import type { OrderIndex, OrderRow } from '../db/schema';
import { flagsOf, isCovered, paymentStateOf, statusOf, unpaidUnits } from './standing';
import { dueAtOf, newTerm, payByOf, type TimeToPay } from './term';

type Placed = Pick<OrderRow, 'id' | 'holdId' | 'details' | 'pricing' | 'createdAt'> &
  Partial<Pick<OrderRow, 'client' | 'job'>>;

export function newOrder({ client = null, job = null, ...placed }: Placed, time: TimeToPay | null): OrderRow {
  const { lines } = placed.pricing;
  const order: OrderRow = {
    ...placed,
    kind: job ? 'service' : 'product',
    revision: 1,
    billingRevision: 0,
    fulfilmentState: 'open',
    cancelReason: null,
    account: {
      sequence: 0,
      totalReceived: 0,
      lastMethod: null,
      fiscalReceipt: null,
      attempt: 'none',
      refunds: [],
      alerts: [],
    },
    wasPaid: false,
    term: newTerm(time, placed.createdAt),
    dispatch: {
      courier: null,
      trackingNumber: null,
      trackingUrl: null,
      serials: lines.map(() => []),
      restocked: lines.map(() => 0),
      restockKeys: [],
      leftAt: null,
      handedOverAt: null,
    },
    returns: [],
    bookings: {},
    job,
    client,
  };
  // A coupon can leave nothing to pay.
  return { ...order, wasPaid: isCovered(order) };
}

export function withIndex(order: OrderRow): OrderRow & OrderIndex {
  const { fullName, email, phone, company } = order.details;
  const { trackingNumber, serials } = order.dispatch;
  const searchable = [
    order.id,
    fullName,
    email,
    nationalNumber(phone),
    company?.name,
    trackingNumber,
    ...serials.flat(),
  ];
  return {
    ...order,
    status: statusOf(order),
    flags: flagsOf(order),
    searchText: words(searchable.join(' ')).join(' '),
    unpaidUnits: unpaidUnits(order),
    dueAt: dueAtOf(order),
  };
}

/** The schema keeps only what an event may carry. */
export function toSnapshot(order: OrderRow): OrderSnapshot {
  const { account, term } = order;
  return orderSnapshot.parse({
    ...order,
    ...order.dispatch,
    createdAt: order.createdAt.toISOString(),
    paymentState: paymentStateOf(order),
    flags: flagsOf(order),
    amountPaid: account.totalReceived,
    fiscalReceipt: account.fiscalReceipt,
    refunds: account.refunds,
    payBy: payByOf(order),
    reminded: term.reminded,
    overdue: term.overdueRevision !== null,
  } satisfies OrderSnapshot);
}

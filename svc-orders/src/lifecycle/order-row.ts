import { orderSnapshot, type OrderSnapshot } from '@rigshop/contracts/orders';
import { isVoid } from '@rigshop/contracts/standing';
import type { OrderIndex, OrderRow } from '../db/schema';
import { codeKey } from '../search/search-terms';
import { awaitsOutflow } from './outflow';
import { flagsOf, isSale, paymentStateOf, unpaidUnits } from './standing';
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
    awaitedSequence: 0,
    wasPaid: false,
    paymentRevision: 0,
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
    repairs: [],
    bookings: {},
    job,
    client,
  };
  // A coupon can leave nothing to pay.
  return { ...order, wasPaid: isSale(order) };
}

/** Of what it sold, now or before a replacement, and of the device that it took in. */
export function serialKeysOf({ dispatch, repairs, job }: OrderRow): string[] {
  const ofDevice = [job?.intake?.serial, job?.claim?.serial, job?.claim?.replacementSerial];
  const serials = [...dispatch.serials.flat(), ...repairs.map(({ serial }) => serial), ...ofDevice];
  return [...new Set(serials.map(codeKey))].filter(Boolean);
}

export function withIndex(order: OrderRow): OrderRow & OrderIndex {
  const slot = isVoid(order) ? null : (order.job?.slot ?? null);
  return {
    ...order,
    serialKeys: serialKeysOf(order),
    slotStart: slot && new Date(slot.start),
    slotEnd: slot && new Date(slot.end),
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
    awaitedSequence: awaitsOutflow(order) ? order.awaitedSequence : undefined,
    paidBy: account.lastMethod,
    fiscalReceipt: account.fiscalReceipt,
    refunds: account.refunds,
    payBy: payByOf(order),
    reminded: term.reminded,
    overdue: term.overdueRevision !== null,
  } satisfies OrderSnapshot);
}

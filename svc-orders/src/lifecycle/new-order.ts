import type { OrderPricing } from '@rigshop/contracts/orders';
import type { Order } from './order';
import { isSale } from './status';
import { newTerm, type TimeToPay } from './term';

type Placed = Pick<Order, 'id' | 'holdId' | 'details' | 'createdAt' | keyof OrderPricing> & Partial<Order>;

export function newOrder(placed: Placed, time: TimeToPay | null): Order {
  const order: Order = {
    kind: placed.job ? 'service' : 'product',
    revision: 1,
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
    billingRevision: 0,
    paymentRevision: 0,
    term: newTerm(time, new Date(placed.createdAt)),
    paymentTerms: null,
    debtReminder: null,
    shipments: [],
    unsent: [],
    awaited: [],
    missedDay: null,
    awbs: [],
    destinationProblem: null,
    buyerVat: null,
    repricing: null,
    couponTerms: null,
    edits: [],
    droppedLines: [],
    advance: null,
    returns: [],
    repairs: [],
    restockKeys: [],
    job: null,
    client: null,
    ...placed,
  };
  // A coupon can leave nothing to pay.
  return { ...order, wasPaid: isSale(order) };
}

import type { Job, OrderPricing, OrderReturn, orderEvents, OrderSnapshot } from '@rigshop/contracts/orders';
import type { AccountSnapshot } from '@rigshop/contracts/payments';
import type { Bani } from '@rigshop/money';

/** The time to pay. Its instants are null for an order that never expires. */
export interface Term {
  since: string;
  remindAt: string | null;
  payBy: string | null;
  reminded: boolean;
  claimed: boolean;
  /** A claim has used its one extension. */
  extended: boolean;
  /** A payment that held the order and then failed has used its one too. */
  retried: boolean;
  /** The revision whose `order.overdue` waits for its answer. */
  overdueRevision: number | null;
}

export interface ReturnRecord extends OrderReturn {
  /** Its goods are in the shop, however it ends. */
  wasReceived: boolean;
}

export interface JobRecord extends Job {
  /** How long it takes up a bench. */
  minutes: number;
  remindAt: string | null;
  pcPrice: Bani | null;
  /** Encrypted. */
  licenseKey: string | null;
}

/** All that is filed under one number and changes under one lock: an order, and the job that it charges for. */
export interface Order
  extends
    OrderPricing,
    Pick<
      OrderSnapshot,
      | 'id'
      | 'kind'
      | 'revision'
      | 'createdAt'
      | 'holdId'
      | 'details'
      | 'shipments'
      | 'fulfilmentState'
      | 'cancelReason'
      | 'wasPaid'
      | 'billingRevision'
      | 'paymentRevision'
      | 'repairs'
    > {
  returns: ReturnRecord[];
  /** The newest word from payments. */
  account: Omit<AccountSnapshot, 'orderId'>;
  /** The goods stay until `account` reaches this sequence. */
  awaitedSequence: number;
  term: Term;
  /** Fingerprints of the restocks that came with an idempotency key. */
  restockKeys: string[];
  job: JobRecord | null;
  /** Whose caps it counts against, for as long as it does. */
  client: string | null;
}

export type JobOrder = Order & { job: JobRecord };

export interface Change {
  event: keyof typeof orderEvents;
  fields: Partial<Order>;
}

/** Decides what happens to an order. Null means that it is already so, which makes a repeat harmless. */
export type Decision = (order: Order) => Change | null;

/** A warranty claim charges nothing, so its order exists only in memory, until someone records money or a return on it. */
export function hasOrder({ job, account, awaitedSequence, returns }: Order): boolean {
  return !job?.claim || account.sequence + awaitedSequence + returns.length > 0;
}

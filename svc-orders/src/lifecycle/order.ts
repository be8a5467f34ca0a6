import type { AwaitedGoods } from '@rigshop/contracts/catalog';
import type { Measure, ParcelStage } from '@rigshop/contracts/couriers';
import type {
  Awb,
  Coupon,
  Job,
  LineQuantity,
  OrderEdit,
  OrderLine,
  OrderPricing,
  OrderReturn,
  orderEvents,
  OrderSnapshot,
  TypedAddress,
  VatDoubt,
} from '@rigshop/contracts/orders';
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
  /** Of one that was received, the units that did not come with it, since the buyer never had them. */
  notBack: LineQuantity[];
}

export interface EditRecord extends OrderEdit {
  /** The fingerprints of its idempotency key and its body. */
  request: string | null;
}

/** What a coupon gives: a percent or a sum, in hundredths. */
export interface CouponTerms {
  kind: Coupon['kind'];
  hundredths: number;
  minimum: Bani;
}

export interface JobRecord extends Job {
  /** How long it takes up a bench. */
  minutes: number;
  remindAt: string | null;
  pcPrice: Bani | null;
  /** Encrypted. */
  licenseKey: string | null;
}

export interface AwbRecord extends Awb {
  /** Its place among the order's. */
  position: number;
  /** The fingerprint of what asked for it, which tells a repeat. */
  request: string;
  /** What leaves once it is made. */
  lines: LineQuantity[];
  box: Measure & { boxes: number };
  /** Where the customer is, for an AWB that is not a delivery. */
  address: TypedAddress | null;
  /** The call to make it has ended, and nobody knows whether the courier did. */
  isUnsure: boolean;
  /** The recipient or the goods changed after the courier was told of them. */
  isOutdated: boolean;
  /** Oldest first. */
  scans: { at: string; stage: ParcelStage | null; text: string }[];
  silentDays: number;
}

/** What the shop believes of a firm that buys goods listed for reverse charge. */
export interface BuyerVat {
  paysVat: boolean;
  /** ANAF's register has answered since the order named this firm. */
  isConfirmed: boolean;
  doubt: VatDoubt | null;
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
  /** As they were when it was placed. An edit goes by them. */
  couponTerms: CouponTerms | null;
  edits: EditRecord[];
  droppedLines: OrderLine[];
  returns: ReturnRecord[];
  /** Once a part has left, the units that are still in the shop. */
  unsent: LineQuantity[];
  /** The catalog's newest word on each product that it has had to wait for. */
  awaited: AwaitedGoods[];
  /** The last day for those goods that passed without them. */
  missedDay: string | null;
  awbs: AwbRecord[];
  /** What the couriers' lists said of its destination when they were last compared with it. */
  destinationProblem: 'town_unknown' | 'locker_gone' | null;
  buyerVat: BuyerVat | null;
  repricing: NonNullable<OrderSnapshot['repricing']> | null;
  /** `restInCash` when the order was to be paid at handover, as its rest still is, however the advance comes. */
  advance: (NonNullable<OrderSnapshot['advance']> & { restInCash: boolean }) | null;
  /** The newest word from payments. */
  account: Omit<AccountSnapshot, 'orderId'>;
  /** The goods stay until `account` reaches this sequence. */
  awaitedSequence: number;
  term: Term;
  /** `isPastDue` is set by the clock, and stays once the debt is paid. */
  paymentTerms: (NonNullable<OrderSnapshot['paymentTerms']> & { isPastDue: boolean }) | null;
  debtReminder: NonNullable<OrderSnapshot['debtReminder']> | null;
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

/** A warranty claim charges nothing, so its order exists only in memory, until someone records money, a return or an AWB on it. */
export function hasOrder({ job, account, awaitedSequence, returns, awbs }: Order): boolean {
  return !job?.claim || account.sequence + awaitedSequence + returns.length + awbs.length > 0;
}

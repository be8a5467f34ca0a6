import type {
  AdminMessage,
  Coupon,
  Job,
  OrderDetails,
  OrderReturn,
  OrderSnapshot,
} from '@rigshop/contracts/orders';
import type { AccountSnapshot } from '@rigshop/contracts/payments';
import type { Bani } from '@rigshop/money';
import type { Schema } from '@rigshop/service-kit/database';
import { EntitySchema } from 'typeorm';
import { Listings } from './listing';
import { CheckoutTurns1798594686478 } from './migrations/checkout-turns';
import { HoldGoodsForRefunds1798594757501 } from './migrations/hold-goods-for-refunds';
import { Initial1798156800000 } from './migrations/initial';
import { SeveralPhones1798595238367 } from './migrations/several-phones';
import { OwedWork1798595100000 } from './migrations/owed-work';
import { JobPhotos, OrderNotes } from './notes-and-photos';

/** An order before it is placed, or the number that it leaves taken if it never is. */
export interface CheckoutRow {
  /** The order's number. It is never used again, because a cookie or a hold may still name it. */
  id: string;
  stage: 'draft' | 'placing' | 'placed' | 'reholding' | 'abandoned';
  idempotencyKey: string | null;
  requestHash: string;
  /** Of the items that a draft was given. */
  itemsHash: string | null;
  holdSequence: number;
  /** What a draft knows while it waits for its items. */
  draft: OrderDetails | null;
  /** The site that it is being placed from. A site places one at a time, so each sees what the last one took. */
  turn: string | null;
  /** When a draft or an unfinished placing is given up. */
  dueAt: Date | null;
  createdAt: Date;
}

export const Checkouts = new EntitySchema<CheckoutRow>({
  name: 'checkouts',
  columns: {
    id: { type: 'text', primary: true },
    stage: { type: 'text' },
    idempotencyKey: { type: 'text', name: 'idempotency_key', nullable: true },
    requestHash: { type: 'text', name: 'request_hash' },
    itemsHash: { type: 'text', name: 'items_hash', nullable: true },
    holdSequence: { type: 'int', name: 'hold_sequence' },
    draft: { type: 'jsonb', nullable: true },
    turn: { type: 'text', nullable: true },
    dueAt: { type: 'timestamptz', name: 'due_at', nullable: true },
    createdAt: { type: 'timestamptz', name: 'created_at' },
  },
});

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

export interface Dispatch extends Pick<
  OrderSnapshot,
  'courier' | 'trackingNumber' | 'trackingUrl' | 'serials' | 'restocked' | 'leftAt' | 'handedOverAt'
> {
  /** Fingerprints of the restocks that came with an idempotency key. */
  restockKeys: string[];
}

export interface ReturnRecord extends OrderReturn {
  /** Its goods are in the shop, however it ends. */
  wasReceived: boolean;
}

/** What only a service order has. */
export interface JobRecord extends Job {
  /** How long it takes up a bench. */
  minutes: number;
  remindAt: string | null;
  pcPrice: Bani | null;
  /** Encrypted. */
  licenseKey: string | null;
}

export interface OrderRow extends Pick<
  OrderSnapshot,
  | 'id'
  | 'kind'
  | 'revision'
  | 'holdId'
  | 'details'
  | 'billingRevision'
  | 'pricing'
  | 'fulfilmentState'
  | 'cancelReason'
  | 'wasPaid'
  | 'paymentRevision'
  | 'repairs'
> {
  returns: ReturnRecord[];
  /** The newest word from payments. */
  account: Omit<AccountSnapshot, 'orderId'>;
  /** The goods stay until `account` reaches this sequence. */
  awaitedSequence: number;
  term: Term;
  dispatch: Dispatch;
  /** The service order of each service that was in the cart, by the service's id. */
  bookings: Record<number, string>;
  job: JobRecord | null;
  /** Whose caps it counts against, for as long as it does. */
  client: string | null;
  createdAt: Date;
}

/** Derived from the rest on every write, for queries to filter by. */
export interface OrderIndex {
  serialKeys: string[];
  /** Null once the booking is off. */
  slotStart: Date | null;
  slotEnd: Date | null;
  unpaidUnits: number;
  /** When its reminder or its expiry is due. */
  dueAt: Date | null;
}

export const Orders = new EntitySchema<OrderRow & OrderIndex>({
  name: 'orders',
  columns: {
    id: { type: 'text', primary: true },
    kind: { type: 'text' },
    revision: { type: 'int' },
    holdId: { type: 'text', name: 'hold_id' },
    details: { type: 'jsonb' },
    billingRevision: { type: 'int', name: 'billing_revision' },
    pricing: { type: 'jsonb' },
    fulfilmentState: { type: 'text', name: 'fulfilment_state' },
    cancelReason: { type: 'text', name: 'cancel_reason', nullable: true },
    account: { type: 'jsonb' },
    awaitedSequence: { type: 'int', name: 'awaited_sequence' },
    wasPaid: { type: 'boolean', name: 'was_paid' },
    paymentRevision: { type: 'int', name: 'payment_revision' },
    term: { type: 'jsonb' },
    dispatch: { type: 'jsonb' },
    returns: { type: 'jsonb' },
    bookings: { type: 'jsonb' },
    job: { type: 'jsonb', nullable: true },
    repairs: { type: 'jsonb' },
    serialKeys: { type: 'text', name: 'serial_keys', array: true },
    slotStart: { type: 'timestamptz', name: 'slot_start', nullable: true },
    slotEnd: { type: 'timestamptz', name: 'slot_end', nullable: true },
    client: { type: 'text', nullable: true },
    createdAt: { type: 'timestamptz', name: 'created_at' },
    unpaidUnits: { type: 'int', name: 'unpaid_units' },
    dueAt: { type: 'timestamptz', name: 'due_at', nullable: true },
  },
});

export interface CouponRow extends Omit<Coupon, 'value' | 'createdAt'> {
  /** Of a percent, or of a leu. */
  hundredths: number;
  minimum: Bani;
  createdAt: Date;
}

export const Coupons = new EntitySchema<CouponRow>({
  name: 'coupons',
  columns: {
    code: { type: 'text', primary: true },
    kind: { type: 'text' },
    hundredths: { type: 'bigint' },
    minimum: { type: 'bigint' },
    startsOn: { type: 'text', name: 'starts_on', nullable: true },
    endsOn: { type: 'text', name: 'ends_on', nullable: true },
    usageLimit: { type: 'int', name: 'usage_limit', nullable: true },
    used: { type: 'int' },
    active: { type: 'boolean' },
    createdAt: { type: 'timestamptz', name: 'created_at' },
  },
});

export interface ContactMessageRow extends Omit<AdminMessage, 'receivedAt'> {
  searchText: string;
  idempotencyKey: string;
  requestHash: string;
  receivedAt: Date;
}

export const ContactMessages = new EntitySchema<ContactMessageRow>({
  name: 'contact_messages',
  columns: {
    id: { type: 'uuid', primary: true },
    name: { type: 'text' },
    email: { type: 'text' },
    subject: { type: 'text' },
    message: { type: 'text' },
    language: { type: 'text' },
    done: { type: 'boolean' },
    replies: { type: 'jsonb' },
    searchText: { type: 'text', name: 'search_text' },
    idempotencyKey: { type: 'text', name: 'idempotency_key' },
    requestHash: { type: 'text', name: 'request_hash' },
    receivedAt: { type: 'timestamptz', name: 'received_at' },
  },
});

export const schema: Schema = {
  entities: [Checkouts, Orders, Listings, OrderNotes, JobPhotos, Coupons, ContactMessages],
  migrations: [
    Initial1798156800000,
    CheckoutTurns1798594686478,
    HoldGoodsForRefunds1798594757501,
    SeveralPhones1798595238367,
    OwedWork1798595100000,
  ],
};

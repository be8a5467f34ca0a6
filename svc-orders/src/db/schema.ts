import type { AdminMessage, Coupon, OrderDetails } from '@rigshop/contracts/orders';
import type { Bani } from '@rigshop/money';
import type { Schema } from '@rigshop/service-kit/database';
import { EntitySchema } from 'typeorm';
import { checkoutTurns } from './migrations/checkout-turns';
import { holdGoodsForRefunds } from './migrations/hold-goods-for-refunds';
import { Initial1798156800000 } from './migrations/initial';
import { orderTables } from './migrations/order-tables';
import { owedWork } from './migrations/owed-work';
import { severalPhones } from './migrations/several-phones';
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

export interface CouponRow extends Omit<Coupon, 'value' | 'state' | 'createdAt'> {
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
  entities: [Checkouts, OrderNotes, JobPhotos, Coupons, ContactMessages],
  migrations: [
    Initial1798156800000,
    checkoutTurns,
    holdGoodsForRefunds,
    severalPhones,
    owedWork,
    orderTables,
  ],
};

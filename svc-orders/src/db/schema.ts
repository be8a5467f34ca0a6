import type {
  ContactMessage,
  FulfilmentState,
  OrderDetails,
  OrderPricing,
  OrderStatus,
  PaymentState,
} from '@rigshop/contracts/orders';
import type { Bani } from '@rigshop/money';
import type { Schema } from '@rigshop/service-kit/database';
import { EntitySchema } from 'typeorm';
import { Initial1798156800000 } from './migrations/initial';

/** An order before it is placed, or the number that it leaves taken if it never is. */
export interface CheckoutRow {
  /** The order's number. It is never used again, because a cookie or a hold may still name it. */
  id: string;
  stage: 'draft' | 'placing' | 'placed' | 'abandoned';
  idempotencyKey: string | null;
  requestHash: string;
  /** Of the items that a draft was given. */
  itemsHash: string | null;
  holdSequence: number;
  /** What a draft knows while it waits for its items. */
  draft: OrderDetails | null;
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
    dueAt: { type: 'timestamptz', name: 'due_at', nullable: true },
    createdAt: { type: 'timestamptz', name: 'created_at' },
  },
});

export interface OrderRow {
  id: string;
  revision: number;
  holdId: string;
  details: OrderDetails;
  pricing: OrderPricing;
  paymentState: PaymentState;
  fulfilmentState: FulfilmentState;
  amountPaid: Bani;
  wasPaid: boolean;
  /** The newest ledger row that `amountPaid` includes. */
  paymentSequence: number;
  courier: string | null;
  trackingNumber: string | null;
  createdAt: Date;
}

/** Derived from the rest on every write, for lists to filter by. */
export interface OrderIndex {
  status: OrderStatus;
  searchText: string;
}

export const Orders = new EntitySchema<OrderRow & OrderIndex>({
  name: 'orders',
  columns: {
    id: { type: 'text', primary: true },
    revision: { type: 'int' },
    holdId: { type: 'text', name: 'hold_id' },
    details: { type: 'jsonb' },
    pricing: { type: 'jsonb' },
    paymentState: { type: 'text', name: 'payment_state' },
    fulfilmentState: { type: 'text', name: 'fulfilment_state' },
    amountPaid: { type: 'bigint', name: 'amount_paid' },
    wasPaid: { type: 'boolean', name: 'was_paid' },
    paymentSequence: { type: 'int', name: 'payment_sequence' },
    courier: { type: 'text', nullable: true },
    trackingNumber: { type: 'text', name: 'tracking_number', nullable: true },
    createdAt: { type: 'timestamptz', name: 'created_at' },
    status: { type: 'text' },
    searchText: { type: 'text', name: 'search_text' },
  },
});

export interface ContactMessageRow extends Omit<ContactMessage, 'receivedAt'> {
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
    idempotencyKey: { type: 'text', name: 'idempotency_key' },
    requestHash: { type: 'text', name: 'request_hash' },
    receivedAt: { type: 'timestamptz', name: 'received_at' },
  },
});

export const schema: Schema = {
  entities: [Checkouts, Orders, ContactMessages],
  migrations: [Initial1798156800000],
};

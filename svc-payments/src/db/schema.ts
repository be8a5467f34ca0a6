import type { OnlineMethod, OrderRefund, PaymentAlert, ReceiptMethod } from '@rigshop/contracts/orders';
import type { ProviderName } from '@rigshop/contracts/payment-providers';
import type { AttemptState, Payment } from '@rigshop/contracts/payments';
import type { Bani } from '@rigshop/money';
import type { Schema } from '@rigshop/service-kit/database';
import { EntitySchema, type EntitySchemaColumnOptions } from 'typeorm';
import type { Sum } from '../providers/provider';
import { FindFiscalReceipts1798607700000 } from './migrations/find-fiscal-receipts';
import { Initial1798156800000 } from './migrations/initial';
import { RefundAheadOfCourier1798594757501 } from './migrations/refund-ahead-of-courier';
import { Webhooks1798594787796 } from './migrations/webhooks';
import { OrderEventsTwo1798606000000 } from './migrations/order-events-v2';
import { OwedWork1798595100000 } from './migrations/owed-work';
import { CreditParts, Credits, Statements } from './statements';

/** The reconciler takes a row up at `dueAt`, less often the longer ago `since` is. */
interface Reconciled {
  since: Date;
  dueAt: Date | null;
}

const reconciled = {
  since: { type: 'timestamptz' },
  dueAt: { type: 'timestamptz', name: 'due_at', nullable: true },
} satisfies Record<keyof Reconciled, EntitySchemaColumnOptions>;

/** A row of one order's, numbered from 1. */
interface OfOrder {
  id: string;
  orderId: string;
  position: number;
}

const ofOrder = {
  id: { type: 'uuid', primary: true },
  orderId: { type: 'text', name: 'order_id' },
  position: { type: 'int' },
} satisfies Record<keyof OfOrder, EntitySchemaColumnOptions>;

export interface AccountRow extends Reconciled {
  orderId: string;
  sequence: number;
  /** The order was overdue or cancelled at this revision, so only a later one can start a payment. */
  closedRevision: number;
  /** Of the `order.overdue` that is still to be answered. */
  overdueRevision: number | null;
}

export const Accounts = new EntitySchema<AccountRow>({
  name: 'accounts',
  columns: {
    ...reconciled,
    orderId: { type: 'text', name: 'order_id', primary: true },
    sequence: { type: 'int' },
    closedRevision: { type: 'int', name: 'closed_revision' },
    overdueRevision: { type: 'int', name: 'overdue_revision', nullable: true },
  },
});

/** One try at paying online, with its amount and rate frozen. */
export interface AttemptRow extends OfOrder, Reconciled {
  orderRevision: number;
  provider: ProviderName;
  method: OnlineMethod;
  state: AttemptState;
  /** Grows with each change of state, which tells an answer that is out of date. */
  revision: number;
  /** It is no longer wanted: it will not be captured, and is closed as soon as that is safe. */
  closing: boolean;
  amount: Bani;
  charge: Sum;
  eurPerRon: number | null;
  /** Our name for the sale at the provider. */
  reference: string;
  providerId: string | null;
  url: string | null;
  /** What a refund names. */
  chargeId: string | null;
  failure: string | null;
  createdAt: Date;
}

export const Attempts = new EntitySchema<AttemptRow>({
  name: 'attempts',
  columns: {
    ...ofOrder,
    ...reconciled,
    orderRevision: { type: 'int', name: 'order_revision' },
    provider: { type: 'text' },
    method: { type: 'text' },
    state: { type: 'text' },
    revision: { type: 'int' },
    closing: { type: 'boolean' },
    amount: { type: 'bigint' },
    charge: { type: 'jsonb' },
    eurPerRon: { type: 'double precision', name: 'eur_per_ron', nullable: true },
    reference: { type: 'text' },
    providerId: { type: 'text', name: 'provider_id', nullable: true },
    url: { type: 'text', nullable: true },
    chargeId: { type: 'text', name: 'charge_id', nullable: true },
    failure: { type: 'text', nullable: true },
    createdAt: { type: 'timestamptz', name: 'created_at' },
  },
});

/** Money that is promised back. It enters the ledger when it has left. */
export interface RefundRow extends OrderRefund, OfOrder, Reconciled {
  /** These three are null for money that staff send themselves. */
  attemptId: string | null;
  provider: ProviderName | null;
  charge: Sum | null;
  tries: number;
  providerId: string | null;
  failure: string | null;
  reference: string;
  idempotencyKey: string | null;
  requestHash: string;
  recordedBy: string;
  createdAt: Date;
}

export const Refunds = new EntitySchema<RefundRow>({
  name: 'refunds',
  columns: {
    ...ofOrder,
    ...reconciled,
    attemptId: { type: 'uuid', name: 'attempt_id', nullable: true },
    provider: { type: 'text', nullable: true },
    method: { type: 'text' },
    amount: { type: 'bigint' },
    charge: { type: 'jsonb', nullable: true },
    lines: { type: 'jsonb' },
    returnId: { type: 'uuid', name: 'return_id', nullable: true },
    state: { type: 'text' },
    tries: { type: 'int' },
    providerId: { type: 'text', name: 'provider_id', nullable: true },
    failure: { type: 'text', nullable: true },
    reference: { type: 'text' },
    idempotencyKey: { type: 'text', name: 'idempotency_key', nullable: true },
    requestHash: { type: 'text', name: 'request_hash' },
    recordedBy: { type: 'text', name: 'recorded_by' },
    createdAt: { type: 'timestamptz', name: 'created_at' },
  },
});

/** Rows are only ever added. */
export interface LedgerRow extends OfOrder {
  kind: Payment['kind'];
  method: ReceiptMethod;
  /** Negative for money that left. */
  amount: Bani;
  /** What a provider moved. Null for a row that staff entered. */
  charge: Sum | null;
  totalReceived: Bani;
  totalRefunded: Bani;
  attemptId: string | null;
  /** Of a refund, and of its correction. */
  refundId: string | null;
  correctsId: string | null;
  reference: string;
  fiscalReceipt: string;
  idempotencyKey: string | null;
  requestHash: string | null;
  recordedBy: string;
  recordedAt: Date;
}

export const Ledger = new EntitySchema<LedgerRow>({
  name: 'ledger',
  columns: {
    ...ofOrder,
    kind: { type: 'text' },
    method: { type: 'text' },
    amount: { type: 'bigint' },
    charge: { type: 'jsonb', nullable: true },
    totalReceived: { type: 'bigint', name: 'total_received' },
    totalRefunded: { type: 'bigint', name: 'total_refunded' },
    attemptId: { type: 'uuid', name: 'attempt_id', nullable: true },
    refundId: { type: 'uuid', name: 'refund_id', nullable: true },
    correctsId: { type: 'uuid', name: 'corrects_id', nullable: true },
    reference: { type: 'text' },
    fiscalReceipt: { type: 'text', name: 'fiscal_receipt' },
    idempotencyKey: { type: 'text', name: 'idempotency_key', nullable: true },
    requestHash: { type: 'text', name: 'request_hash', nullable: true },
    recordedBy: { type: 'text', name: 'recorded_by' },
    recordedAt: { type: 'timestamptz', name: 'recorded_at' },
  },
});

export interface AlertRow {
  id: string;
  orderId: string;
  /** One cause raises one alert, however often it is reported. */
  cause: string;
  kind: PaymentAlert;
  detail: string;
  raisedAt: Date;
  dismissed: boolean;
}

export const Alerts = new EntitySchema<AlertRow>({
  name: 'alerts',
  columns: {
    id: { type: 'uuid', primary: true },
    orderId: { type: 'text', name: 'order_id' },
    cause: { type: 'text' },
    kind: { type: 'text' },
    detail: { type: 'text' },
    raisedAt: { type: 'timestamptz', name: 'raised_at' },
    dismissed: { type: 'boolean' },
  },
});

export const schema: Schema = {
  entities: [Accounts, Attempts, Refunds, Ledger, Alerts, Statements, Credits, CreditParts],
  migrations: [
    Initial1798156800000,
    RefundAheadOfCourier1798594757501,
    Webhooks1798594787796,
    OwedWork1798595100000,
    FindFiscalReceipts1798607700000,
    OrderEventsTwo1798606000000,
  ],
};

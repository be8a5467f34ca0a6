import type {
  OnlineMethod,
  OrderRefund,
  PaymentAlert,
  ReceiptMethod,
  RefundedLine,
} from '@rigshop/contracts/orders';
import type { ProviderName } from '@rigshop/contracts/payment-providers';
import type { AttemptState, Payment } from '@rigshop/contracts/payments';
import type { Bani } from '@rigshop/money';
import type { Schema } from '@rigshop/service-kit/database';
import { column, nullable, table, type RowOf } from '@rigshop/service-kit/table';
import type { Sum } from '../providers/provider';
import { CashEntries, CashSheets } from './cash-book';
import { Costs } from './costs';
import { cashBook } from './migrations/cash-book';
import { costsAndPayouts } from './migrations/costs-and-payouts';
import { connections } from './migrations/connections';
import { exchanges } from './migrations/exchanges';
import { findFiscalReceipts } from './migrations/find-fiscal-receipts';
import { Initial1798156800000 } from './migrations/initial';
import { margins } from './migrations/margins';
import { providerPayouts } from './migrations/provider-payouts';
import { refundAheadOfCourier } from './migrations/refund-ahead-of-courier';
import { refundReasons } from './migrations/refund-reasons';
import { refundsSentOnce } from './migrations/refunds-sent-once';
import { statementFormats } from './migrations/statement-formats';
import { webhooks } from './migrations/webhooks';
import { orderEventsTwo } from './migrations/order-events-v2';
import { owedWork } from './migrations/owed-work';
import { CreditParts, Credits, Statements } from './statements';

/** The reconciler takes a row up at `dueAt`, less often the longer ago `since` is. */
const reconciled = { since: column.time(), dueAt: nullable(column.time()) };

/** A row of one order's, numbered from 1. */
const ofOrder = { id: column.uuid({ primary: true }), orderId: column.text(), position: column.int() };

export const Accounts = table('accounts', {
  ...reconciled,
  orderId: column.text({ primary: true }),
  sequence: column.int(),
  /** The order was overdue or cancelled at this revision, so only a later one can start a payment. */
  closedRevision: column.int(),
  /** Of the `order.overdue` that is still to be answered. */
  overdueRevision: nullable(column.int()),
});
export type AccountRow = RowOf<typeof Accounts>;

/** One try at paying online, with its amount and rate frozen. */
export const Attempts = table('attempts', {
  ...ofOrder,
  ...reconciled,
  orderRevision: column.int(),
  provider: column.text<ProviderName>(),
  method: column.text<OnlineMethod>(),
  state: column.text<AttemptState>(),
  /** Grows with each change of state, which tells an answer that is out of date. */
  revision: column.int(),
  /** It is no longer wanted: it will not be captured, and is closed as soon as that is safe. */
  closing: column.boolean(),
  amount: column.bigint<Bani>(),
  charge: column.jsonb<Sum>(),
  eurPerRon: nullable(column.double()),
  /** Our name for the sale at the provider. */
  reference: column.text(),
  providerId: nullable(column.text()),
  url: nullable(column.text()),
  /** What a refund names. */
  chargeId: nullable(column.text()),
  failure: nullable(column.text()),
  createdAt: column.time(),
});
export type AttemptRow = RowOf<typeof Attempts>;

/** Money that is promised back. It enters the ledger when it has left. */
export const Refunds = table('refunds', {
  ...ofOrder,
  ...reconciled,
  /** These three are null for money that staff send themselves. */
  attemptId: nullable(column.uuid()),
  provider: nullable(column.text<ProviderName>()),
  method: column.text<ReceiptMethod>(),
  amount: column.bigint<Bani>(),
  charge: nullable(column.jsonb<Sum>()),
  lines: column.jsonb<RefundedLine[]>(),
  returnId: nullable(column.uuid()),
  /** For staff alone. */
  reason: column.text(),
  state: column.text<OrderRefund['state']>(),
  tries: column.int(),
  /** When this try went to a provider that must not get it twice. */
  sentAt: nullable(column.time()),
  providerId: nullable(column.text()),
  failure: nullable(column.text()),
  reference: column.text(),
  idempotencyKey: nullable(column.text()),
  requestHash: column.text(),
  /** The order that it paid for, in an exchange. */
  toOrder: nullable(column.text()),
  recordedBy: column.text(),
  createdAt: column.time(),
});
export type RefundRow = RowOf<typeof Refunds>;

/** Rows are only ever added. */
export const Ledger = table('ledger', {
  ...ofOrder,
  kind: column.text<Payment['kind']>(),
  method: column.text<ReceiptMethod>(),
  /** Negative for money that left. */
  amount: column.bigint<Bani>(),
  /** What a provider moved. Null for a row that staff entered. */
  charge: nullable(column.jsonb<Sum>()),
  totalReceived: column.bigint<Bani>(),
  totalRefunded: column.bigint<Bani>(),
  attemptId: nullable(column.uuid()),
  /** Of a refund, and of its correction. */
  refundId: nullable(column.uuid()),
  correctsId: nullable(column.uuid()),
  reference: column.text(),
  fiscalReceipt: column.text(),
  idempotencyKey: nullable(column.text()),
  requestHash: nullable(column.text()),
  recordedBy: column.text(),
  recordedAt: column.time(),
});
export type LedgerRow = RowOf<typeof Ledger>;

export const Alerts = table('alerts', {
  id: column.uuid({ primary: true }),
  orderId: column.text(),
  /** One cause raises one alert, however often it is reported. */
  cause: column.text(),
  kind: column.text<PaymentAlert>(),
  detail: column.text(),
  raisedAt: column.time(),
  dismissed: column.boolean(),
});
export type AlertRow = RowOf<typeof Alerts>;

export const schema: Schema = {
  entities: [
    Accounts,
    Attempts,
    Refunds,
    Ledger,
    Alerts,
    Statements,
    Credits,
    CreditParts,
    Costs,
    CashEntries,
    CashSheets,
  ],
  migrations: [
    Initial1798156800000,
    refundAheadOfCourier,
    webhooks,
    owedWork,
    findFiscalReceipts,
    orderEventsTwo,
    costsAndPayouts,
    connections,
    statementFormats,
    margins,
    refundsSentOnce,
    exchanges,
    refundReasons,
    providerPayouts,
    cashBook,
  ],
};

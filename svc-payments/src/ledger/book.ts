import { orderRefund, type OrderSnapshot } from '@rigshop/contracts/orders';
import { paymentEvents, type AccountSnapshot } from '@rigshop/contracts/payments';
import { sellsNothing } from '@rigshop/contracts/order-rules';
import { balanceOf, type Balance, type Bani } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { publish } from '@rigshop/service-kit/outbox';
import {
  Accounts,
  Alerts,
  Attempts,
  Ledger,
  Refunds,
  type AccountRow,
  type AlertRow,
  type AttemptRow,
  type LedgerRow,
  type RefundRow,
} from '../db/schema';
import type { Dependencies } from '../dependencies';

/** All that is written down about one order's money, oldest first. */
export interface Book extends Pick<AccountRow, 'orderId' | 'sequence' | 'closedRevision'> {
  ledger: LedgerRow[];
  attempts: AttemptRow[];
  refunds: RefundRow[];
  /** Those that staff have not dismissed. */
  alerts: AlertRow[];
}

/** Everything that moves an order's money takes turns on this row. No provider is called while it is held. */
export async function lockAccount(sql: Sql, orderId: string): Promise<void> {
  await sql.query(
    'INSERT INTO accounts (order_id) VALUES ($1) ON CONFLICT (order_id) DO UPDATE SET order_id = $1',
    [orderId],
  );
}

export async function readBook(sql: Sql, orderId: string): Promise<Book> {
  const inOrder = { where: { orderId }, order: { position: 'ASC' } } as const;
  const { sequence = 0, closedRevision = 0 } = (await sql.findOneBy(Accounts, { orderId })) ?? {};
  return {
    orderId,
    sequence,
    closedRevision,
    ledger: await sql.find(Ledger, inOrder),
    attempts: await sql.find(Attempts, inOrder),
    refunds: await sql.find(Refunds, inOrder),
    alerts: await sql.find(Alerts, { where: { orderId, dismissed: false }, order: { raisedAt: 'ASC' } }),
  };
}

/** As of one moment, with no lock. */
export function viewBook({ database }: Dependencies, orderId: string): Promise<Book> {
  return database.transaction('REPEATABLE READ', (sql) => readBook(sql, orderId));
}

export async function lockBook(sql: Sql, orderId: string): Promise<Book> {
  await lockAccount(sql, orderId);
  return readBook(sql, orderId);
}

export function received({ ledger }: Pick<Book, 'ledger'>): Bani {
  return ledger.at(-1)?.totalReceived ?? 0;
}

/** From the book, not from the order's own totals, which follow it by events. */
export function balance(order: OrderSnapshot, book: Pick<Book, 'ledger' | 'refunds'>): Balance {
  return balanceOf(sellsNothing(order) ? 0 : order.total, received(book), book.refunds);
}

export function uncorrectedReceipts({ ledger }: Pick<Book, 'ledger'>): LedgerRow[] {
  return ledger.filter(
    ({ id, kind }) => kind === 'receipt' && !ledger.some(({ correctsId }) => correctsId === id),
  );
}

export function isMoving({ state }: AttemptRow): boolean {
  return state === 'capturing' || state === 'pending';
}

/** The buyer's money may have left: it is being captured or reviewed, or was a sum that staff have yet to look at. */
export function isUnderReview({ attempts, alerts }: Book): boolean {
  return attempts.some(isMoving) || alerts.some(({ kind }) => kind === 'provider_mismatch');
}

function attemptStatus(book: Book): AccountSnapshot['attempt'] {
  if (isUnderReview(book)) return 'pending';
  return book.attempts.at(-1)?.failure ? 'failed' : 'none';
}

export function snapshotOf(book: Book): AccountSnapshot {
  const receipts = uncorrectedReceipts(book);
  const tillNumbers = receipts.map(({ fiscalReceipt }) => fiscalReceipt);
  return {
    orderId: book.orderId,
    sequence: book.sequence,
    totalReceived: received(book),
    lastMethod: receipts.at(-1)?.method ?? null,
    fiscalReceipt: (tillNumbers.every(Boolean) && [...new Set(tillNumbers)].join(', ')) || null,
    attempt: attemptStatus(book),
    refunds: book.refunds.map((refund) => orderRefund.parse(refund)),
    alerts: [...new Set(book.alerts.map(({ kind }) => kind))],
  };
}

/** The account as it now stands, under its next sequence number. The caller holds its lock. */
export async function nextSnapshot(sql: Sql, orderId: string): Promise<AccountSnapshot> {
  await sql.increment(Accounts, { orderId }, 'sequence', 1);
  return snapshotOf(await readBook(sql, orderId));
}

/** For a change that moves no money. */
export async function publishAccount(sql: Sql, orderId: string): Promise<void> {
  await publish(sql, paymentEvents.updated, await nextSnapshot(sql, orderId));
}

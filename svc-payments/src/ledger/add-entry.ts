import { paymentEvents } from '@rigshop/contracts/payments';
import { minus, plus } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { publish } from '@rigshop/service-kit/outbox';
import { randomUUID } from 'node:crypto';
import { followLedger } from '../cash-book/follow-ledger';
import { Ledger, type LedgerRow } from '../db/schema';
import { nextSnapshot } from './book';

const EVENTS = {
  receipt: paymentEvents.received,
  refund: paymentEvents.refunded,
  correction: paymentEvents.corrected,
};

type RequiredFields = 'orderId' | 'kind' | 'method' | 'amount' | 'reference' | 'recordedBy' | 'recordedAt';
export type Entry = Pick<LedgerRow, RequiredFields> &
  Partial<Omit<LedgerRow, 'id' | 'position' | 'totalReceived' | 'totalRefunded'>> & {
    /** Of a receipt: it went into the drawer, or through the shop's own card terminal. */
    atCounter?: boolean;
  };

async function writeRow(sql: Sql, { atCounter = false, ...entry }: Entry): Promise<LedgerRow> {
  const { orderId, amount, refundId = null } = entry;
  const last = await sql.findOne(Ledger, { where: { orderId }, order: { position: 'DESC' } });
  const row: LedgerRow = {
    charge: null,
    attemptId: null,
    correctsId: null,
    fiscalReceipt: '',
    idempotencyKey: null,
    requestHash: null,
    ...entry,
    refundId,
    id: randomUUID(),
    position: (last?.position ?? 0) + 1,
    totalReceived: plus(last?.totalReceived ?? 0, refundId ? 0 : amount),
    totalRefunded: minus(last?.totalRefunded ?? 0, refundId ? amount : 0),
  };
  await sql.insert(Ledger, row);
  await followLedger(sql, row, atCounter);
  return row;
}

async function announce(
  sql: Sql,
  { id: paymentId, orderId, kind, method, amount }: LedgerRow,
): Promise<void> {
  const account = await nextSnapshot(sql, orderId);
  await publish(sql, EVENTS[kind], { ...account, paymentId, method, amount });
}

/** The way into the ledger: the next row, with its running totals and its event. The caller holds the account's lock. */
export async function addEntry(sql: Sql, entry: Entry): Promise<LedgerRow> {
  const row = await writeRow(sql, entry);
  await announce(sql, row);
  return row;
}

/** For the parts of one payment. Each event knows of them all, so nobody takes the first for a part payment. */
export async function addEntries(sql: Sql, entries: Entry[]): Promise<void> {
  const written: LedgerRow[] = [];
  for (const entry of entries) written.push(await writeRow(sql, entry));
  for (const row of written) await announce(sql, row);
}

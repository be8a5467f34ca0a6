import { goesByCourier, hasLeft } from '@rigshop/contracts/order-rules';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { minus } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { CashEntries } from '../db/cash-book';
import type { LedgerRow } from '../db/schema';
import { currentDayOf, lockOpenBook, refuseOverdraft } from './open-days';
import { oppositeOf, writeEntry } from './write-entry';

/** Of money that staff record. A courier collects only for a parcel that has left, and prints no fiscal receipt. */
export function isTakenAtCounter(
  order: OrderSnapshot,
  { method, fiscalReceipt }: Pick<LedgerRow, 'method' | 'fiscalReceipt'>,
): boolean {
  const { details } = order;
  const mayBeRamburs =
    goesByCourier(details) &&
    hasLeft(order) &&
    details.paymentMethod !== 'banktransfer' &&
    !order.paymentTerms;
  return method === 'card' || (method === 'cash' && (!mayBeRamburs || fiscalReceipt !== ''));
}

/** Gives a ledger row that touched the counter its row in the cash book, in the same transaction. */
export async function followLedger(sql: Sql, row: LedgerRow, atCounter: boolean): Promise<void> {
  const { id, kind, method, amount, orderId, correctsId, recordedBy, recordedAt } = row;
  const mistaken = correctsId && (await sql.findOneBy(CashEntries, { id: correctsId }));
  const isCashRefund = kind === 'refund' && method === 'cash';
  if (!mistaken && !isCashRefund && !atCounter) return;

  const book = await lockOpenBook(sql, recordedAt);
  const entry = { id, orderId, recordedBy, recordedAt, day: currentDayOf(book) };
  if (mistaken) {
    await writeEntry(sql, { ...entry, ...(await oppositeOf(sql, book, mistaken)) });
  } else if (isCashRefund) {
    refuseOverdraft(book, entry.day, minus(0, amount));
    await writeEntry(sql, { ...entry, kind, cashOut: minus(0, amount) });
  } else {
    const taken = method === 'cash' ? { cashIn: amount } : { card: amount };
    await writeEntry(sql, { ...entry, ...taken, kind: 'receipt', document: row.fiscalReceipt });
  }
}

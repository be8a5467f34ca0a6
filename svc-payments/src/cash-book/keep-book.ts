import type { StaffMember } from '@rigshop/contracts/gateway';
import type { NewCashEntry } from '@rigshop/contracts/payments';
import { minus, toBani, toRon, type Bani } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { audit } from '@rigshop/service-kit/outbox';
import { CashEntries } from '../db/cash-book';
import { currentDayOf, lockOpenBook, refuseOverdraft, refuseUnlessOpen, requireStart } from './open-days';
import { oppositeOf, writeEntry } from './write-entry';

export interface Asked {
  staff: StaffMember;
  now: Date;
  key?: string;
}

/** The book starts today, with what today has recorded so far. Earlier cash is in the opening balance. */
export async function startBook(sql: Sql, opening: Bani, { staff, now }: Asked): Promise<void> {
  const book = await lockOpenBook(sql, now);
  if (book.start?.opening === opening) return;
  if (book.lastSheet) throw new ApiError(409, 'cash_opening_fixed');
  refuseOverdraft(book, book.firstOpenDay, minus(book.carried, opening));
  await sql.query(
    'INSERT INTO cash_book (started_on, opening) VALUES ($1, $2) ON CONFLICT (only_row) DO UPDATE SET opening = $2',
    [book.firstOpenDay, opening],
  );
  await audit(sql, staff, 'cash.start', book.firstOpenDay, { opening: toRon(opening) });
}

/** Answers with the entry's id. */
export async function addCashEntry(
  sql: Sql,
  given: NewCashEntry,
  { staff, now, key }: Asked,
): Promise<string> {
  const book = await lockOpenBook(sql, now);
  const requestHash = fingerprint(given);
  const earlier = key && (await sql.findOneBy(CashEntries, { idempotencyKey: key }));
  if (earlier && earlier.requestHash !== requestHash) throw keyReused();
  if (earlier) return earlier.id;

  const { direction, document, explanation, day = currentDayOf(book) } = given;
  const amount = toBani(given.amount);
  requireStart(book);
  if (day !== currentDayOf(book)) refuseUnlessOpen(book, day);
  if (direction === 'out') refuseOverdraft(book, day, amount);
  await audit(sql, staff, 'cash.record', day, { direction, amount: given.amount });
  const { id } = await writeEntry(sql, {
    ...(direction === 'in' ? { cashIn: amount } : { cashOut: amount }),
    day,
    kind: 'other',
    document,
    explanation,
    idempotencyKey: key ?? null,
    requestHash,
    recordedBy: staff.email,
    recordedAt: now,
  });
  return id;
}

/** Answers with the id of the opposite entry. An order's money is corrected on the order, and the book follows. */
export async function cancelCashEntry(
  sql: Sql,
  id: string,
  reason: string,
  { staff, now }: Asked,
): Promise<string> {
  const book = await lockOpenBook(sql, now);
  const mistaken = await sql.findOneBy(CashEntries, { id });
  if (!mistaken) throw notFound('Entry');
  if (mistaken.kind !== 'other' || mistaken.cancelsId) throw new ApiError(409, 'cash_entry_stays');
  const earlier = await sql.findOneBy(CashEntries, { cancelsId: id });
  if (earlier) return earlier.id;

  const opposite = await oppositeOf(sql, book, mistaken);
  refuseOverdraft(book, opposite.day, mistaken.cashIn);
  await audit(sql, staff, 'cash.cancel', mistaken.day, {
    amount: toRon(mistaken.cashIn || mistaken.cashOut),
  });
  const signed = { explanation: reason, recordedBy: staff.email, recordedAt: now };
  return (await writeEntry(sql, { ...opposite, ...signed })).id;
}

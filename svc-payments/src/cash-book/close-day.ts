import { differencesOf, hasDifference, needsZNumber } from '@rigshop/contracts/cash-rules';
import type { Settings } from '@rigshop/contracts/catalog';
import type { DayClosing } from '@rigshop/contracts/payments';
import { minus, most, plus, toBani, toRon } from '@rigshop/money';
import type { Day } from '@rigshop/romania/calendar';
import { formatShortDate } from '@rigshop/romania/dates';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { audit } from '@rigshop/service-kit/outbox';
import { CashSheets, type CashSheetRow } from '../db/cash-book';
import type { Asked } from './keep-book';
import { lockOpenBook, refuseUnlessOpen, requireStart, totalsOn, type OpenBook } from './open-days';
import { toOpenDay } from './views';
import { writeEntry } from './write-entry';

function refuseClosing(book: OpenBook, day: Day, given: DayClosing): void {
  requireStart(book);
  refuseUnlessOpen(book, day);
  const skipped = book.days.find((each) => each.day < day);
  if (skipped) {
    const fields = { day: formatShortDate(skipped.day, 'ro') };
    throw new ApiError(409, 'cash_day_skipped', `Close ${skipped.day} first`, fields);
  }
  const recorded = toOpenDay(totalsOn(book, day));
  if ((given.expectedRevision ?? recorded.revision) !== recorded.revision)
    throw new ApiError(409, 'cash_day_changed');
  if (given.counted === null && day === book.today)
    throw invalid({ counted: 'Count the cash in the drawer' });
  if (given.counted === null && recorded.balance < 0) throw new ApiError(409, 'cash_day_negative');
  if (given.zNumber === '' && needsZNumber(recorded, given))
    throw invalid({ zNumber: "Give the Z report's number" });
  if (given.note === '' && hasDifference(differencesOf(recorded, given)))
    throw new ApiError(422, 'cash_difference_unexplained');
}

/** What the count finds over or short is the sheet's last row, so the next day opens with the cash that is there. */
export async function closeDay(
  sql: Sql,
  { day, seller }: { day: Day; seller: Settings['company'] },
  given: DayClosing,
  { staff, now, key }: Asked,
): Promise<CashSheetRow> {
  const book = await lockOpenBook(sql, now);
  const requestHash = fingerprint([day, given]);
  const earlier = key && (await sql.findOneBy(CashSheets, { idempotencyKey: key }));
  if (earlier && earlier.requestHash !== requestHash) throw keyReused();
  if (earlier) return earlier;
  refuseClosing(book, day, given);

  const totals = totalsOn(book, day);
  const { cash, card, drawer } = differencesOf(toOpenDay(totals), given);
  const found = { cashIn: most(drawer, 0), cashOut: most(minus(0, drawer), 0) };
  if (drawer !== 0)
    await writeEntry(sql, { ...found, day, kind: 'difference', recordedBy: staff.email, recordedAt: now });
  const sheet: CashSheetRow = {
    ...totals,
    number: (book.lastSheet?.number ?? 0) + 1,
    cashIn: plus(totals.cashIn, found.cashIn),
    cashOut: plus(totals.cashOut, found.cashOut),
    revision: totals.revision + (drawer === 0 ? 0 : 1),
    zNumber: given.zNumber,
    zCash: toBani(given.zCash),
    zCard: toBani(given.zCard),
    counted: given.counted === null ? null : toBani(given.counted),
    difference: drawer,
    note: given.note,
    seller,
    idempotencyKey: key ?? null,
    requestHash,
    closedBy: staff.email,
    closedAt: now,
  };
  await sql.insert(CashSheets, sheet);
  const differences = { cash: toRon(cash), card: toRon(card), drawer: toRon(drawer) };
  await audit(sql, staff, 'cash.close', day, { sheet: sheet.number, differences });
  return sheet;
}

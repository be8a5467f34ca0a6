import { formatLei, least, minus, plus, type Bani } from '@rigshop/money';
import { addDays, dayOf, type Day } from '@rigshop/romania/calendar';
import { rows, takeTurn, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { CashSheets, type CashSheetRow } from '../db/cash-book';

export type DayTotals = Pick<
  CashSheetRow,
  'day' | 'opening' | 'cashIn' | 'cashOut' | 'cashTakings' | 'cardTakings' | 'revision'
>;

/** The part of the book that can still change. */
export interface OpenBook {
  start: { startedOn: Day; opening: Bani } | null;
  lastSheet: CashSheetRow | null;
  today: Day;
  /** The earliest day that can take a row. A book that is not started would start today. */
  firstOpenDay: Day;
  /** What that day opens with. */
  carried: Bani;
  /** Those that have rows, oldest first. */
  days: DayTotals[];
}

/** A receipt that is cancelled on a later day was in its own day's Z report, and is not in this one's. */
const TOTALS = `
  SELECT entry.day, sum(entry.cash_in)::bigint AS "cashIn", sum(entry.cash_out)::bigint AS "cashOut", count(*) AS revision,
    coalesce(sum(entry.cash_in) FILTER (WHERE is_taking), 0)::bigint AS "cashTakings",
    coalesce(sum(entry.card) FILTER (WHERE is_taking), 0)::bigint AS "cardTakings"
  FROM cash_entries AS entry, LATERAL (SELECT entry.kind = 'receipt' AND (entry.cancels_id IS NULL
    OR entry.day = (SELECT day FROM cash_entries WHERE id = entry.cancels_id)) AS is_taking) AS judged
  WHERE entry.day >= $1 GROUP BY entry.day ORDER BY entry.day`;

export function balanceOfDay({ opening, cashIn, cashOut }: DayTotals): Bani {
  return minus(plus(opening, cashIn), cashOut);
}

export async function readOpenBook(sql: Sql, now: Date): Promise<OpenBook> {
  const today = dayOf(now);
  const [start = null] = await rows<NonNullable<OpenBook['start']>>(
    sql,
    'SELECT started_on AS "startedOn", opening FROM cash_book',
  );
  const [lastSheet = null] = await sql.find(CashSheets, { order: { number: 'DESC' }, take: 1 });
  const firstOpenDay = lastSheet ? addDays(lastSheet.day, 1) : (start?.startedOn ?? today);
  const carried = lastSheet ? balanceOfDay(lastSheet) : (start?.opening ?? 0);
  const days: DayTotals[] = [];
  for (const totals of await rows<Omit<DayTotals, 'opening'>>(sql, TOTALS, [firstOpenDay]))
    days.push({ ...totals, opening: balanceAfter(days, carried) });
  return { start, lastSheet, today, firstOpenDay, carried, days };
}

/** Every row and every closing takes turns here, so no row reaches a day that is closed. It is the last lock taken. */
export async function lockOpenBook(sql: Sql, now: Date): Promise<OpenBook> {
  await takeTurn(sql, 'cash book');
  return readOpenBook(sql, now);
}

export function balanceAfter(days: DayTotals[], carried: Bani): Bani {
  const last = days.at(-1);
  return last ? balanceOfDay(last) : carried;
}

export function currentDayOf({ today, firstOpenDay }: OpenBook): Day {
  return firstOpenDay > today ? firstOpenDay : today;
}

/** Of an open day, with or without rows. */
export function totalsOn({ days, carried }: OpenBook, day: Day): DayTotals {
  const earlier = days.filter((each) => each.day < day);
  const nothing = { cashIn: 0, cashOut: 0, cashTakings: 0, cardTakings: 0, revision: 0 } as const;
  return (
    days.find((each) => each.day === day) ?? { ...nothing, day, opening: balanceAfter(earlier, carried) }
  );
}

export function requireStart({ start }: OpenBook): void {
  if (!start) throw new ApiError(409, 'cash_book_not_started');
}

export function refuseUnlessOpen(book: OpenBook, day: Day): void {
  if (day < book.firstOpenDay || day > book.today) throw new ApiError(409, 'cash_day_not_open');
}

/** Cash that leaves on a day is also missing from each day after it. A book that is not started knows no balance. */
export function refuseOverdraft(book: OpenBook, day: Day, leaving: Bani): void {
  const affected = [totalsOn(book, day), ...book.days.filter((each) => each.day > day)];
  const available = least(...affected.map(balanceOfDay));
  if (!book.start || leaving <= 0 || leaving <= available) return;
  const fields = { balance: formatLei(available) };
  throw new ApiError(409, 'cash_short', `By the cash book the drawer has only ${fields.balance}`, fields);
}

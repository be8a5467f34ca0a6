import type { CashBook, CashDay, CashEntry, PrintedSheet, PrintedSheets } from '@rigshop/contracts/payments';
import type { Paging } from '@rigshop/contracts/wire';
import { toRon, toRonIfKnown } from '@rigshop/money';
import type { Day } from '@rigshop/romania/calendar';
import { rows, values, withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { groupBy } from '@rigshop/service-kit/group-by';
import type { Page } from '@rigshop/service-kit/serve';
import { Between } from 'typeorm';
import { CashEntries, CashSheets, type CashEntryRow, type CashSheetRow } from '../db/cash-book';
import {
  balanceAfter,
  balanceOfDay,
  currentDayOf,
  readOpenBook,
  totalsOn,
  type DayTotals,
} from './open-days';

export function toOpenDay(totals: DayTotals): CashDay {
  return {
    day: totals.day,
    opening: toRon(totals.opening),
    cashIn: toRon(totals.cashIn),
    cashOut: toRon(totals.cashOut),
    balance: toRon(balanceOfDay(totals)),
    cashTakings: toRon(totals.cashTakings),
    cardTakings: toRon(totals.cardTakings),
    revision: totals.revision,
    closing: null,
  };
}

export function toClosedDay(sheet: CashSheetRow): Omit<PrintedSheet, 'seller' | 'entries'> {
  const { number, zNumber, note, closedBy } = sheet;
  const closing = {
    number,
    zNumber,
    zCash: toRon(sheet.zCash),
    zCard: toRon(sheet.zCard),
    counted: toRonIfKnown(sheet.counted),
    difference: toRon(sheet.difference),
    note,
    closedBy,
    closedAt: sheet.closedAt.toISOString(),
  };
  return { ...toOpenDay(sheet), closing };
}

export async function viewCashBook(sql: Sql, now: Date): Promise<CashBook> {
  const book = await readOpenBook(sql, now);
  const { start, today, days } = book;
  const next = days[0]?.day ?? currentDayOf(book);
  return {
    startedOn: start?.startedOn ?? null,
    opening: toRon(start?.opening ?? 0),
    hasClosedDay: book.lastSheet !== null,
    balance: toRon(balanceAfter(days, book.carried)),
    today,
    currentDay: currentDayOf(book),
    dayToClose: start && next <= today ? next : null,
    forgottenDays: days.filter(({ day }) => day < today).length,
    awaitsStart: !start && (await sql.exists(CashEntries)),
  };
}

export async function viewDay(sql: Sql, day: Day, now: Date): Promise<CashDay> {
  const sheet = await sql.findOneBy(CashSheets, { day });
  if (sheet) return toClosedDay(sheet);
  const book = await readOpenBook(sql, now);
  if (day < book.firstOpenDay || day > currentDayOf(book)) throw notFound('Sheet');
  return toOpenDay(totalsOn(book, day));
}

async function findEntries(sql: Sql, rest: string, parameters: unknown[]): Promise<CashEntry[]> {
  const found = await rows<CashEntryRow & Pick<CashEntry, 'cancelledOn'>>(
    sql,
    `SELECT id, day, kind, order_id AS "orderId", document, explanation, cash_in AS "cashIn", cash_out AS "cashOut",
       cancels_id AS "cancelsId", (SELECT day FROM cash_entries WHERE cancels_id = entry.id) AS "cancelledOn",
       recorded_by AS "recordedBy", recorded_at AS "recordedAt"
     FROM cash_entries AS entry WHERE card = 0 AND ${rest}`,
    parameters,
  );
  return found.map((row) => ({
    ...withIsoTimes(row),
    cashIn: toRon(row.cashIn),
    cashOut: toRon(row.cashOut),
  }));
}

export async function viewEntry(sql: Sql, id: string): Promise<CashEntry> {
  const [entry] = await findEntries(sql, 'id = $1', [id]);
  if (!entry) throw notFound('Entry');
  return entry;
}

export async function listEntries(sql: Sql, day: Day, { limit, offset }: Paging): Promise<Page<CashEntry>> {
  const [total = 0] = await values<number>(
    sql,
    'SELECT count(*) FROM cash_entries WHERE day = $1 AND card = 0',
    [day],
  );
  return {
    total,
    rows: await findEntries(sql, 'day = $1 ORDER BY position LIMIT $2 OFFSET $3', [day, limit, offset]),
  };
}

/** A sheet prints the same for good, so it does not know what a later day cancelled. */
export async function readSheets(
  sql: Sql,
  { from, to }: Record<'from' | 'to', Day>,
  now: Date,
): Promise<PrintedSheets> {
  const sheets = await sql.find(CashSheets, { where: { day: Between(from, to) }, order: { number: 'ASC' } });
  const found = await findEntries(sql, 'day = ANY ($1) ORDER BY position', [sheets.map(({ day }) => day)]);
  const entries = groupBy(
    found.map((entry) => (entry.cancelledOn === entry.day ? entry : { ...entry, cancelledOn: null })),
    ({ day }) => day,
  );
  const { start, days } = await readOpenBook(sql, now);
  return {
    sheets: sheets.map((sheet) => ({
      ...toClosedDay(sheet),
      seller: sheet.seller,
      entries: entries.get(sheet.day) ?? [],
    })),
    openDays: start ? days.map(({ day }) => day).filter((day) => from <= day && day <= to) : [],
  };
}

import { minus } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { randomUUID } from 'node:crypto';
import { CashEntries, CashSheets, type CashEntryRow } from '../db/cash-book';
import { currentDayOf, type OpenBook } from './open-days';

type Row = Omit<CashEntryRow, 'position'>;
type Draft = Pick<Row, 'day' | 'kind' | 'recordedBy' | 'recordedAt'> & Partial<Row>;

/** The caller holds the book's lock. */
export async function writeEntry(sql: Sql, draft: Draft): Promise<Row> {
  const row: Row = {
    id: randomUUID(),
    orderId: null,
    document: '',
    explanation: '',
    cashIn: 0,
    cashOut: 0,
    card: 0,
    cancelsId: null,
    idempotencyKey: null,
    requestHash: null,
    ...draft,
  };
  await sql.insert(CashEntries, row);
  return row;
}

/** It stands beside the mistake, unless that day is closed. So one from before the book stays out of it too. */
export async function oppositeOf(
  sql: Sql,
  book: OpenBook,
  { id, day, kind, orderId, document, cashIn, cashOut, card }: Row,
): Promise<Omit<Draft, 'recordedBy' | 'recordedAt'>> {
  return {
    day: (await sql.existsBy(CashSheets, { day })) ? currentDayOf(book) : day,
    kind,
    orderId,
    document,
    cashIn: minus(0, cashIn),
    cashOut: minus(0, cashOut),
    card: minus(0, card),
    cancelsId: id,
  };
}

import type { Settings } from '@rigshop/contracts/catalog';
import { spanOf } from '@rigshop/romania/calendar';
import { values, type Sql } from '@rigshop/service-kit/database';
import { In } from 'typeorm';
import { withAddresses, type Fileable } from '../filing/filings';
import { findFiscal } from '../invoices/find-invoices';

const BATCH = 200;

/** Rows that are read a few at a time, anew each time that they are gone through. */
export interface Batches<Row> extends AsyncIterable<Row[]> {
  count: number;
}

export function inBatches<Row>(ids: string[], read: (ids: string[]) => Promise<Row[]>): Batches<Row> {
  return {
    count: ids.length,
    async *[Symbol.asyncIterator]() {
      for (let from = 0; from < ids.length; from += BATCH) yield await read(ids.slice(from, from + BATCH));
    },
  };
}

/** A month is Bucharest's. Its list is fixed here, so that every file of a download is about the same documents. */
export async function issuedIn(sql: Sql, month: string, settings: Settings): Promise<Batches<Fileable>> {
  const ids = await values<string>(
    sql,
    'SELECT id FROM documents WHERE number IS NOT NULL AND issued_at BETWEEN $1 AND $2 ORDER BY series, number',
    spanOf(month),
  );
  return inBatches(ids, async (some) =>
    withAddresses(sql, await findFiscal(sql, { id: In(some) }, { series: 'ASC', number: 'ASC' }), settings),
  );
}

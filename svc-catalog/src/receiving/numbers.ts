import { codeKey } from '@rigshop/romania/text';
import { values, type Sql } from '@rigshop/service-kit/database';

/** Drawn in the document's own transaction, so a refused one leaves no gap. */
export async function nextNumber(sql: Sql, series: 'NIR' | 'NIRS'): Promise<string> {
  const [number] = await values<number>(
    sql,
    `INSERT INTO goods_receipt_counters AS counter VALUES ($1, 1)
     ON CONFLICT (series) DO UPDATE SET last_number = counter.last_number + 1 RETURNING last_number`,
    [series],
  );
  return `${series}-${String(number).padStart(6, '0')}`;
}

/** Lets a receipt be found by these names and numbers, however they are spaced. */
export async function findableBy(sql: Sql, id: number, ...names: (string | undefined)[]): Promise<void> {
  await sql.query("UPDATE goods_receipts SET search = concat_ws(' ', search, $2::text) WHERE id = $1", [
    id,
    names.map(codeKey).join(' '),
  ]);
}

import type { Sql } from '@rigshop/service-kit/database';
import { SALES_QUOTE } from './copies';

/** No law wants a quote kept. svc-orders then sends each anew without its customer, which ends any late event too. */
export async function eraseSalesQuotes(sql: Sql, ids: number[]): Promise<void> {
  await sql.query('DELETE FROM sales_quote_copies WHERE id = ANY ($1)', [ids]);
  await discardPapers(sql, ids);
}

export async function discardPapers(sql: Sql, ids: number[]): Promise<void> {
  for (const table of ['mails', 'documents'])
    await sql.query(`DELETE FROM ${table} WHERE about = $1 AND about_id = ANY ($2)`, [
      SALES_QUOTE,
      ids.map(String),
    ]);
}

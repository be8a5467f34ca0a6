import { maskNames } from '@rigshop/contracts/orders';
import type { Subject } from '@rigshop/contracts/privacy';
import { rows, type Sql } from '@rigshop/service-kit/database';

const OF_ORDERS = 'order_id = ANY ($1)';
/** A credit that also paid for other orders is a courier's, and may name a namesake. */
const OF_ORDERS_ALONE = `id IN (SELECT credit_id FROM credit_parts GROUP BY credit_id HAVING every(${OF_ORDERS}))`;

const PLACES: [table: string, condition: string, columns: string[]][] = [
  ['ledger', OF_ORDERS, ['reference']],
  ['refunds', OF_ORDERS, ['reference', 'reason']],
  ['alerts', OF_ORDERS, ['detail']],
  ['bank_credits', OF_ORDERS_ALONE, ['payer', 'details', 'reference', 'search_text']],
];

/** Many people share a name, so it is looked for only in what was written about this customer's orders. */
export async function eraseNames(sql: Sql, { orders, names }: Subject): Promise<void> {
  for (const [table, condition, columns] of PLACES) {
    for (const column of columns) {
      const found = await rows<{ id: string; text: string }>(
        sql,
        `SELECT id, ${column} AS text FROM ${table} WHERE ${condition} AND ${column} <> '' FOR NO KEY UPDATE`,
        [orders.map(({ id }) => id)],
      );
      for (const { id, text } of found)
        await sql.query(`UPDATE ${table} SET ${column} = $2 WHERE id = $1`, [id, maskNames(text, names)]);
    }
  }
}

import { values, type Sql } from '@rigshop/service-kit/database';
import { valueMovements } from '../costs/value-log';
import type { Reason } from './reason';

export async function logOpeningStock(sql: Sql, ids: number[], { cause, staffEmail }: Reason): Promise<void> {
  const logged = await values<number>(
    sql,
    `INSERT INTO stock_movements (product_id, cause, stock_change, stock_after, staff_email)
     SELECT id, $2, stock, stock, $3 FROM products WHERE id = ANY ($1) AND stock IS NOT NULL ORDER BY id RETURNING id`,
    [ids, cause, staffEmail],
  );
  await valueMovements(sql, logged);
}

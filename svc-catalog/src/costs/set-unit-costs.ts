import type { Bani } from '@rigshop/money';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { lockProducts } from '../products/save-products';
import { valueMovements } from './value-log';

/** The owner says what one unit of each product costs. That revalues the shelf from now on, and no earlier sale. */
export async function setUnitCosts(sql: Sql, costs: Map<number, Bani>, staffEmail?: string): Promise<void> {
  await lockProducts(sql, [...costs.keys()]);
  const logged = await rows<{ id: number; productId: number }>(
    sql,
    `INSERT INTO stock_movements (product_id, cause, stock_change, stock_after, staff_email)
     SELECT id, 'costed', 0, stock, $2 FROM products WHERE id = ANY ($1) ORDER BY id
     RETURNING id, product_id AS "productId"`,
    [[...costs.keys()], staffEmail],
  );
  const pricings = new Map(
    logged.map(({ id, productId }) => [id, { stated: { units: 1, cost: costs.get(productId) ?? 0 } }]),
  );
  await valueMovements(sql, [...pricings.keys()], pricings);
}

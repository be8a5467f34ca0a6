import type { Bani } from '@rigshop/money';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { lockProducts } from '../products/save-products';
import { readSettings } from '../settings/settings';
import { borneCost } from './borne-cost';
import { valueMovements } from './value-log';

/** The owner says what one unit of each product costs, net of VAT. That revalues the shelf, and no earlier sale. */
export async function setUnitCosts(sql: Sql, costs: Map<number, Bani>, staffEmail?: string): Promise<void> {
  await lockProducts(sql, [...costs.keys()]);
  const logged = await rows<{ id: number; productId: number }>(
    sql,
    `INSERT INTO stock_movements (product_id, cause, stock_change, stock_after, staff_email)
     SELECT id, 'costed', 0, stock, $2 FROM products WHERE id = ANY ($1) ORDER BY id
     RETURNING id, product_id AS "productId"`,
    [[...costs.keys()], staffEmail],
  );
  const { invoicing } = await readSettings(sql);
  const pricings = new Map(
    logged.map(({ id, productId }) => [
      id,
      { stated: { units: 1, cost: borneCost(costs.get(productId) ?? 0, invoicing) } },
    ]),
  );
  await valueMovements(sql, [...pricings.keys()], pricings);
}

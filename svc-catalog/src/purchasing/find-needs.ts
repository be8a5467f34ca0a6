import { rows, type Sql } from '@rigshop/service-kit/database';
import { needOf, type Need, type Position } from './needs';

export interface ProductNeed extends Position, Need {
  productId: number;
}

/** The products that are short of something, most urgent first, and those `also` named whether they are or not. */
export async function findNeeds(sql: Sql, also: number[] = []): Promise<ProductNeed[]> {
  const positions = await rows<Position & { productId: number }>(
    sql,
    `WITH waiting AS (
       SELECT product_id AS id, sum(awaited) FILTER (WHERE is_firm) AS firm, sum(awaited) FILTER (WHERE NOT is_firm) AS unpaid,
         min(due_on) FILTER (WHERE is_firm) AS due_on
       FROM backorders WHERE awaited > 0 GROUP BY 1),
     coming AS (
       SELECT product_id AS id, sum(quantity - received) AS units
       FROM purchase_orders JOIN purchase_order_lines ON purchase_order_id = purchase_orders.id
       WHERE state = 'open' AND received < quantity GROUP BY 1)
     SELECT id AS "productId", stock, level, coalesce(firm, 0) AS firm, coalesce(unpaid, 0) AS unpaid,
       coalesce(units, 0) AS "onOrder"
     FROM (SELECT id, stock, CASE WHEN keep_in_stock AND NOT archived AND stock IS NOT NULL THEN low_stock_level END AS level
           FROM products) AS shelf
     LEFT JOIN waiting USING (id) LEFT JOIN coming USING (id)
     WHERE stock <= level OR waiting.id IS NOT NULL OR id = ANY ($1)
     ORDER BY firm IS NULL, due_on, unpaid IS NULL, stock, id`,
    [also],
  );
  return positions
    .map((position) => ({ ...position, ...needOf(position) }))
    .filter(({ productId, quantity, forUnpaid }) => quantity + forUnpaid > 0 || also.includes(productId));
}

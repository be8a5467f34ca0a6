import { costEvents, type SaleCost } from '@rigshop/contracts/catalog';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { publish } from '@rigshop/service-kit/outbox';

/** A revision is drawn under its product's lock, so the highest one of an order and a product is the last word. */
export async function announceSaleCosts(
  sql: Sql,
  changed: { holdId: string; productId: number }[],
): Promise<void> {
  if (changed.length === 0) return;
  const sales = await rows<SaleCost>(
    sql,
    `SELECT order_id AS "orderId", product_id AS "productId", (SELECT category FROM products WHERE id = product_id),
       sum(sold)::int AS units, recovered, nextval('cost_revisions') AS revision,
       CASE WHEN sum(sold) = 0 THEN 0 WHEN count(cost) = count(*) THEN sum(sign(sold)::int * cost)::bigint END
         - recovered_cost AS cost
     FROM (SELECT DISTINCT split_part(hold, '-', 1), product FROM unnest($1::text[], $2::int[]) AS sale (hold, product))
       AS sale (order_id, product_id)
     JOIN stock_values USING (product_id), LATERAL (
       SELECT count(recovered_cost)::int AS recovered, coalesce(sum(recovered_cost), 0)::bigint AS recovered_cost
       FROM supplier_claims WHERE order_id = sale.order_id AND product_id = sale.product_id) AS claims
     WHERE split_part(hold_id, '-', 1) = order_id AND sold <> 0
     GROUP BY order_id, product_id, recovered, recovered_cost`,
    [changed.map(({ holdId }) => holdId), changed.map(({ productId }) => productId)],
  );
  await publish(sql, costEvents.costed, { sales });
}

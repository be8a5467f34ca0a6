import type { Db } from '@rigshop/service-kit/operations';

/** An order that waits to be counted is no fault. */
export async function checkMargins(db: Db): Promise<string[]> {
  const wrong = await db.query<{ id: string; cause: string }>(
    `SELECT * FROM (
       SELECT order_id AS id, CASE
         WHEN (sale.net, sale.covered_net, sale.goods_cost, sale.fees, sale.margin, sale.unknown_lines)
           IS DISTINCT FROM (line.net, line.covered_net, line.goods_cost, line.fees, line.margin, line.unknown_lines)
           THEN 'its lines'
         WHEN fees_with_vat <> coalesce(paid, 0) THEN 'its fees'
         WHEN sale.unknown_lines = 0 AND sale.goods_cost - warranty_cost <> coalesce(cost, 0) THEN 'the cost of its goods'
         END AS cause
       FROM margin_orders AS sale
       FULL JOIN (
         SELECT order_id, sum(net) AS net, sum(covered_net) AS covered_net, sum(goods_cost) AS goods_cost,
           sum(fees) AS fees, sum(margin) AS margin, sum(unknown_lines) AS unknown_lines
         FROM margin_lines GROUP BY 1) AS line USING (order_id)
       LEFT JOIN (SELECT order_id, sum(amount) AS paid FROM costs GROUP BY 1) AS paid USING (order_id)
       LEFT JOIN (SELECT order_id, sum(cost) AS cost FROM goods_costs GROUP BY 1) AS goods USING (order_id)) AS compared
     WHERE cause IS NOT NULL AND NOT EXISTS (SELECT FROM margins_due WHERE order_id = compared.id) ORDER BY id`,
  );
  return wrong.map(({ id, cause }) => `Order ${id}'s margin does not agree with ${cause}`);
}

import { orderRoutes, type OrderSnapshot } from '@rigshop/contracts/orders';
import { minus, plus, sum } from '@rigshop/money';
import { rows, takeTurn, type Sql } from '@rigshop/service-kit/database';
import { unlessNotFound } from '@rigshop/service-kit/errors';
import type { Dependencies } from '../dependencies';
import { nameItems } from '../sales/count-sale';
import { markMarginsDue } from './due-margins';
import { readFacts } from './read-facts';
import { workOutMargin } from './work-out';

/** Writes anew the rows that the reports add up. */
export async function storeMargin(sql: Sql, order: OrderSnapshot): Promise<void> {
  const facts = await readFacts(sql, order);
  const margin = workOutMargin(facts);
  await sql.query(
    'WITH lines AS (DELETE FROM margin_lines WHERE order_id = $1) DELETE FROM margin_orders WHERE order_id = $1',
    [order.id],
  );
  if (!margin) return;

  const lines = margin.lines.map(({ item, category, units, goodsCost, fees, ...line }) => {
    const net = plus(line.net, line.delivery);
    const known =
      goodsCost === null
        ? { covered_net: 0, unknown_lines: 1 }
        : { covered_net: net, unknown_lines: 0, goods_cost: goodsCost, margin: minus(net, goodsCost, fees) };
    return { order_id: order.id, day: margin.day, item, category, units, net, fees, ...known };
  });
  await nameItems(sql, order);
  await sql.query(
    `WITH line AS (INSERT INTO margin_lines SELECT * FROM json_populate_recordset(NULL::margin_lines, $1) RETURNING *)
     INSERT INTO margin_orders (order_id, day, net, covered_net, goods_cost, fees, margin, unknown_lines, fees_with_vat, warranty_cost)
     SELECT order_id, day, sum(net), sum(covered_net), sum(goods_cost), sum(fees), sum(margin), sum(unknown_lines), $2, $3
     FROM line GROUP BY order_id, day`,
    [
      JSON.stringify(lines),
      sum(facts.costs.map(({ amount }) => amount)),
      sum(margin.lines.map(({ warrantyCost }) => warrantyCost ?? 0)),
    ],
  );
}

/** Everything is read after the marks are taken, so a change that this misses has left a mark of its own. */
export function countMargin({ database, orders }: Dependencies, orderId: string): Promise<void> {
  return database.transaction(async (sql) => {
    await takeTurn(sql, `margin ${orderId}`);
    const marks = await rows(sql, 'DELETE FROM margins_due WHERE order_id = $1 RETURNING id', [orderId]);
    if (marks.length === 0) return;
    const order = await orders(orderRoutes.snapshot, { params: { orderId } }).catch(unlessNotFound);
    if (order?.job?.claim) await markMarginsDue(sql, [order.job.claim.orderId]);
    else if (order) await storeMargin(sql, order);
  });
}

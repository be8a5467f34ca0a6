import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { Costs } from '../db/costs';
import type { Facts } from './work-out';

export async function readFacts(sql: Sql, order: OrderSnapshot): Promise<Facts> {
  return {
    order,
    goods: await rows(
      sql,
      `SELECT order_id AS "orderId", product_id AS "productId", category, units, recovered, cost
       FROM goods_costs WHERE order_id = ANY ($1)`,
      [[order.id, ...order.repairs.map(({ jobId }) => jobId)]],
    ),
    costs: await sql.find(Costs, { where: { orderId: order.id }, order: { position: 'ASC' } }),
  };
}

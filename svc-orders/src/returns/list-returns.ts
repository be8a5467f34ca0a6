import { returnState, type OrderReturn, type ReturnQuery } from '@rigshop/contracts/orders';
import { OPEN_RETURN_STATES } from '@rigshop/contracts/order-rules';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import type { Page } from '@rigshop/service-kit/serve';
import { readOrders } from '../db/order-store';
import type { Order } from '../lifecycle/order';

export async function listReturns(
  sql: Sql,
  { state, limit, offset }: ReturnQuery,
): Promise<Page<{ order: Order; request: OrderReturn }>> {
  const states = state === 'open' ? OPEN_RETURN_STATES : state ? [state] : returnState.options;
  const matching = 'FROM returns WHERE state = ANY ($1)';
  const [total = 0] = await values<number>(sql, `SELECT count(*) ${matching}`, [states]);
  const found = await rows<{ orderId: string; id: string }>(
    sql,
    `SELECT order_id AS "orderId", id ${matching}
     ORDER BY CASE WHEN state = ANY ($2) THEN requested_at END, requested_at DESC, order_id LIMIT $3 OFFSET $4`,
    [states, OPEN_RETURN_STATES, limit, offset],
  );
  const ids = found.map(({ orderId }) => orderId);
  const page = (await readOrders(sql, ids)).flatMap((order, at) =>
    order.returns.filter(({ id }) => id === found[at]?.id).map((request) => ({ order, request })),
  );
  return { rows: page, total };
}

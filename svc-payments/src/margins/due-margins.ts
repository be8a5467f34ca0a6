import { isVoid } from '@rigshop/contracts/order-rules';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import type { Sql } from '@rigshop/service-kit/database';

/** Has these orders counted anew, after the commit. So recording money never waits for a margin, or fails by one. */
export async function markMarginsDue(sql: Sql, orderIds: string[]): Promise<void> {
  await sql.query('INSERT INTO margins_due (order_id) SELECT DISTINCT unnest($1::text[])', [orderIds]);
}

/** Cancelling an AWB can take a dispatch back, and an order that was paid online and called off has its fee. */
export async function followMargin(sql: Sql, order: OrderSnapshot): Promise<void> {
  const mayHaveMargin = order.leftAt || order.awbs || (isVoid(order) && order.amountPaid > 0);
  if (mayHaveMargin) await markMarginsDue(sql, [order.id]);
}

import type { MatchQuery, PayableOrder } from '@rigshop/contracts/orders';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { isWithdrawnUnpaid, parcelOf } from '@rigshop/contracts/order-rules';
import { readOrders } from '../db/order-store';
import { tasksOf } from '../desk/tasks';
import type { Order } from '../lifecycle/order';

const MAX_UNNAMED = 2000;

function toPayable(order: Order): PayableOrder {
  const { id, createdAt, details, fulfilmentState } = order;
  const { courier, trackingNumber } = parcelOf(order);
  return {
    id,
    createdAt,
    fulfilmentState,
    fullName: details.fullName,
    companyName: details.company?.name ?? '',
    total: isWithdrawnUnpaid(order) ? 0 : order.total,
    isWithCourier: tasksOf(order).includes('with_courier'),
    courier: courier ?? '',
    trackingNumber: trackingNumber ?? '',
  };
}

/** Every order that is named, and the oldest of those that only may be meant. One that was withdrawn from unpaid costs nothing. */
export async function findPayable(
  sql: Sql,
  { numbers, amounts, withCourier }: MatchQuery,
): Promise<PayableOrder[]> {
  const [found] = await rows<{ ids: string[] }>(
    sql,
    `SELECT ARRAY(
       SELECT id FROM order_listings WHERE id = ANY ($1::text[] || ARRAY(
         SELECT id FROM order_listings
         WHERE outstanding > 0 AND (outstanding = ANY ($2) OR ($3 AND 'with_courier' = ANY (tasks)))
         ORDER BY created_at LIMIT ${MAX_UNNAMED}))
       ORDER BY (SELECT min(left_at) FROM shipments WHERE order_id = id), created_at) AS ids`,
    [numbers, amounts, withCourier],
  );
  return (await readOrders(sql, found?.ids ?? [])).map(toPayable);
}

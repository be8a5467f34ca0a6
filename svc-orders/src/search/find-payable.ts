import { LEFT_STATES } from '@rigshop/contracts/order-rules';
import type { MatchQuery, PayableOrder } from '@rigshop/contracts/orders';
import { rows, withIsoTimes, type Sql } from '@rigshop/service-kit/database';

const MAX_UNNAMED = 2000;

/**
 * Every order that is named, and the oldest of those that only may be meant. One that was withdrawn from unpaid costs nothing.
 * The parcel is the first, which collects the ramburs.
 */
export async function findPayable(
  sql: Sql,
  { numbers, amounts, withCourier }: MatchQuery,
): Promise<PayableOrder[]> {
  const found = await rows<Omit<PayableOrder, 'createdAt'> & { createdAt: Date }>(
    sql,
    `SELECT id, orders.created_at AS "createdAt", details ->> 'fullName' AS "fullName",
       coalesce(details #>> '{company,name}', '') AS "companyName",
       CASE WHEN 'return_open' = ANY (flags) AND NOT was_paid AND fulfilment_state <> ALL ($4) THEN 0 ELSE total END AS total, advance,
       fulfilment_state AS "fulfilmentState", 'with_courier' = ANY (tasks) AS "isWithCourier",
       coalesce(courier, '') AS courier, coalesce(tracking_number, '') AS "trackingNumber"
     FROM orders JOIN order_listings USING (id)
       LEFT JOIN LATERAL (SELECT * FROM shipments WHERE order_id = id ORDER BY number LIMIT 1) AS parcel ON true
     WHERE id = ANY ($1::text[] || ARRAY(
       SELECT id FROM order_listings
       WHERE outstanding > 0 AND (outstanding = ANY ($2) OR ($3 AND 'with_courier' = ANY (tasks)))
       ORDER BY created_at LIMIT ${MAX_UNNAMED}))
     ORDER BY left_at, orders.created_at`,
    [numbers, amounts, withCourier, LEFT_STATES],
  );
  return found.map(withIsoTimes);
}

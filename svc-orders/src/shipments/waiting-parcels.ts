import type { CourierName } from '@rigshop/contracts/couriers';
import type { WaitingParcel } from '@rigshop/contracts/orders';
import type { Paging } from '@rigshop/contracts/wire';
import { rows, values, withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import type { Page } from '@rigshop/service-kit/serve';

/** The parcels that are in the shop with their AWB. */
export const WAITING = `awbs LEFT JOIN awb_checks ON awb_id = awbs.id
  WHERE is_watched AND stage = 'created' AND (purpose = 'send_back'
    OR EXISTS (SELECT FROM shipments WHERE shipments.order_id = awbs.order_id AND tracking_number = awbs.number))`;

export async function listWaiting(sql: Sql, { limit, offset }: Paging): Promise<Page<WaitingParcel>> {
  const [total = 0] = await values<number>(sql, `SELECT count(*) FROM ${WAITING}`);
  const found = await rows<Omit<WaitingParcel, 'createdAt'> & { createdAt: Date }>(
    sql,
    `SELECT id, number AS awb, order_id AS "orderId", courier, ramburs / 100.0::float AS ramburs,
       created_at AS "createdAt", printed_at IS NOT NULL AS "isPrinted",
       (SELECT details ->> 'fullName' FROM orders WHERE orders.id = order_id) AS "fullName"
     FROM ${WAITING} ORDER BY created_at DESC, id LIMIT $1 OFFSET $2`,
    [limit, offset],
  );
  return { rows: found.map(withIsoTimes), total };
}

export function countWaiting(
  sql: Sql,
): Promise<{ courier: CourierName; waiting: number; unprinted: number }[]> {
  return rows(
    sql,
    `SELECT courier, count(*) AS waiting, count(*) FILTER (WHERE printed_at IS NULL) AS unprinted
     FROM ${WAITING} GROUP BY courier`,
  );
}

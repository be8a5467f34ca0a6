import type { Purchases } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { rows, takeTurn, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { makePurchaseOrder } from './make-order';

type Request = Pick<Purchases, 'orders'> & Partial<Purchases>;

/** The list that the owner chose from knew nothing of later orders, such as one made in another tab. */
async function refuseIfOrderedSince(sql: Sql, { orders, lastOrderId }: Request): Promise<void> {
  if (lastOrderId === undefined) return;
  const since = await rows(
    sql,
    `SELECT FROM purchase_orders AS later JOIN purchase_order_lines ON purchase_order_id = later.id
     WHERE later.id > $1 AND state <> 'cancelled' AND product_id = ANY ($2) LIMIT 1`,
    [lastOrderId, orders.flatMap(({ lines }) => lines.map(({ productId }) => productId))],
  );
  if (since.length > 0) throw new ApiError(409, 'already_ordered');
}

/** Makes all the orders or none, and gives their ids. */
export async function placeOrders(
  sql: Sql,
  request: Request,
  staff: StaffMember,
  key: string | undefined,
): Promise<number[]> {
  await takeTurn(sql, 'purchase orders');
  const mark = { key, fingerprint: fingerprint(request) };
  const earlier = await rows<{ id: number; fingerprint: string }>(
    sql,
    'SELECT id, request_fingerprint AS fingerprint FROM purchase_orders WHERE request_key = $1 ORDER BY id',
    [key],
  );
  if (earlier.some((order) => order.fingerprint !== mark.fingerprint)) throw keyReused();
  if (earlier.length > 0) return earlier.map(({ id }) => id);
  await refuseIfOrderedSince(sql, request);
  const ids = [];
  for (const order of request.orders) ids.push(await makePurchaseOrder(sql, order, staff, mark));
  return ids;
}

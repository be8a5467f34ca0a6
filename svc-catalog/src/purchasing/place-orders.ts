import type { NewPurchaseOrder } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { rows, takeTurn, type Sql } from '@rigshop/service-kit/database';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { makePurchaseOrder } from './make-order';

/** Makes all the orders or none, and gives their ids. */
export async function placeOrders(
  sql: Sql,
  request: { orders: NewPurchaseOrder[] },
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
  const ids = [];
  for (const order of request.orders) ids.push(await makePurchaseOrder(sql, order, staff, mark));
  return ids;
}

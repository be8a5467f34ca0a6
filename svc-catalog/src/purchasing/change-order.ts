import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Day } from '@rigshop/romania/calendar';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { announceOrder } from './announce-order';
import { lockPurchaseOrder } from './lock-order';

export async function reschedule(sql: Sql, id: number, expectedOn: Day, staff: StaffMember): Promise<void> {
  const { number, state } = await lockPurchaseOrder(sql, id);
  if (state !== 'open') throw new ApiError(409, 'purchase_order_ended');
  await sql.query('UPDATE purchase_orders SET expected_on = $2 WHERE id = $1', [id, expectedOn]);
  await audit(sql, staff, 'purchase_order.reschedule', number, { expectedOn });
}

/** To the supplier's address as it now stands. Whoever saw it sent fewer times than it has been is too late. */
export async function sendAgain(
  sql: Sql,
  id: number,
  seen: number | undefined,
  staff: StaffMember,
): Promise<void> {
  const { number, state, timesSent, hasEmail } = await lockPurchaseOrder(sql, id);
  if (state !== 'open') throw new ApiError(409, 'purchase_order_ended');
  if (!hasEmail) throw new ApiError(409, 'supplier_has_no_email');
  if (seen !== undefined && seen < timesSent) return;
  await sql.query('UPDATE purchase_orders SET times_sent = times_sent + 1 WHERE id = $1', [id]);
  await announceOrder(sql, id);
  await audit(sql, staff, 'purchase_order.send', number);
}

/** What was still awaited is no longer on its way, so it returns to the list if it is still needed. */
export async function endOrder(
  sql: Sql,
  id: number,
  { ending, tellSupplier }: { ending: 'cancelled' | 'closed'; tellSupplier: boolean },
  staff: StaffMember,
): Promise<void> {
  const { number, state, hasEmail } = await lockPurchaseOrder(sql, id);
  if (state === ending) return;
  if (state !== 'open') throw new ApiError(409, 'purchase_order_ended');
  const arrived = await rows(
    sql,
    'SELECT FROM purchase_order_lines WHERE purchase_order_id = $1 AND received > 0',
    [id],
  );
  if (ending === 'cancelled' && arrived.length > 0) throw new ApiError(409, 'purchase_order_part_received');
  const tells = tellSupplier && hasEmail;
  await sql.query('UPDATE purchase_orders SET state = $2, tells_end = $3 WHERE id = $1', [id, ending, tells]);
  await announceOrder(sql, id);
  await audit(sql, staff, `purchase_order.${ending}`, number, { tellSupplier: tells });
}

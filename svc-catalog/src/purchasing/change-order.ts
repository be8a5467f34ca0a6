import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Day } from '@rigshop/romania/calendar';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { lockPurchaseOrder } from './lock-order';

export async function reschedule(sql: Sql, id: number, expectedOn: Day, staff: StaffMember): Promise<void> {
  const { number, state } = await lockPurchaseOrder(sql, id);
  if (state !== 'open') throw new ApiError(409, 'purchase_order_ended');
  await sql.query('UPDATE purchase_orders SET expected_on = $2 WHERE id = $1', [id, expectedOn]);
  await audit(sql, staff, 'purchase_order.reschedule', number, { expectedOn });
}

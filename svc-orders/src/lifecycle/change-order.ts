import type { StaffMember } from '@rigshop/contracts/gateway';
import { orderEvents } from '@rigshop/contracts/orders';
import type { Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { audit, publish } from '@rigshop/service-kit/outbox';
import { Orders, type OrderRow } from '../db/schema';
import type { Decision } from './changes';
import { toSnapshot, withIndex } from './order-row';

/** The only way that a placed order changes: under its lock, as a new revision, with its event. */
export async function changeOrder(
  sql: Sql,
  id: string,
  decide: Decision,
  staff: StaffMember | null,
): Promise<OrderRow> {
  const order = await sql.findOne(Orders, { where: { id }, lock: { mode: 'for_no_key_update' } });
  if (!order) throw notFound('Order');
  const change = decide(order);
  if (!change) return order;

  const changed = { ...order, ...change.fields, revision: order.revision + 1 };
  const event = orderEvents[change.event];
  await sql.update(Orders, { id }, withIndex(changed));
  await publish(sql, event, { order: toSnapshot(changed) });
  if (staff)
    await audit(sql, staff, { action: event.type, subject: id, details: { revision: changed.revision } });
  return changed;
}

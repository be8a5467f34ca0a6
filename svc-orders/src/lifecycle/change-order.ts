import type { StaffMember } from '@rigshop/contracts/gateway';
import { orderEvents } from '@rigshop/contracts/orders';
import { isVoid } from '@rigshop/contracts/standing';
import type { Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { audit, publish } from '@rigshop/service-kit/outbox';
import { adjustUses } from '../coupons/redeem';
import { Listings } from '../db/listing';
import { Orders, type OrderRow } from '../db/schema';
import { happenings } from '../desk/happenings';
import { writeHistory } from '../desk/history';
import { followRefunds } from '../returns/follow-refunds';
import { toListing } from '../search/to-listing';
import { noteRepair } from '../workshop/repairs';
import { toSnapshot, withIndex } from './order-row';
import { refuseDuringOutflow } from './outflow';
import { refuseSoldSerials } from './sold-serials';
import { isInShop, isSale, refundedUnits, unpaidUnits } from './standing';
import { payByOf } from './term';

export interface Change {
  event: keyof typeof orderEvents;
  fields: Partial<OrderRow>;
}

/** Decides what happens to an order. Null means that it is already so, which makes a repeat harmless. */
export type Decision = (order: OrderRow) => Change | null;

/** The order after a change, with all that follows from its new state, whichever change led there. */
export function applyChange(before: OrderRow, { fields }: Change): OrderRow {
  refuseDuringOutflow(before, fields);
  const order = { ...before, ...fields, revision: before.revision + 1 };
  const { term, dispatch, job } = order;
  // Units that are refunded before they leave never left the shelf.
  const unsent = dispatch.restocked.map((_units, line) => refundedUnits(order, line));
  return {
    ...order,
    wasPaid: order.wasPaid || isSale(order),
    term: payByOf(order) === null ? { ...term, overdueRevision: null } : term,
    dispatch: isInShop(order) ? { ...dispatch, restocked: unsent } : dispatch,
    returns: order.returns.map((request) => followRefunds(order, request)),
    job: job && !isInShop(order) ? { ...job, licenseKey: null } : job,
    client: unpaidUnits(order) > 0 || job?.state === 'scheduled' ? order.client : null,
  };
}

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

  const changed = applyChange(order, change);
  const event = orderEvents[change.event];
  await sql.update(Orders, { id }, withIndex(changed));
  await sql.update(Listings, { id }, toListing(changed));
  await writeHistory(sql, id, happenings(order, changed), staff);
  await publish(sql, event, { order: toSnapshot(changed) });
  const { couponCode } = order.pricing;
  const isOff = isVoid(changed);
  if (couponCode && isOff !== isVoid(order)) await adjustUses(sql, couponCode, isOff ? -1 : 1);
  if (changed.job?.claim) await changeOrder(sql, changed.job.claim.orderId, noteRepair(changed), null);
  if (staff) {
    await refuseSoldSerials(sql, order, changed);
    const details = { revision: changed.revision, changed: Object.keys(change.fields) };
    await audit(sql, staff, { action: event.type, subject: id, details });
  }
  return changed;
}

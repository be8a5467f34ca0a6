import type { StaffMember } from '@rigshop/contracts/gateway';
import { orderEvents, parcelEnd } from '@rigshop/contracts/orders';
import { isVoid } from '@rigshop/contracts/order-rules';
import type { Client } from '@rigshop/service-kit/client';
import type { Sql } from '@rigshop/service-kit/database';
import { audit } from '@rigshop/service-kit/outbox';
import { adjustUses } from '../coupons/redeem';
import { lockOrder, saveOrder } from '../db/order-store';
import { describeChange } from '../desk/describe-change';
import { writeHistory } from '../desk/history';
import { followRefunds } from '../returns/follow-refunds';
import { followAwbs } from '../shipments/follow-awbs';
import { followShipments } from '../shipments/follow-shipments';
import { refuseAboveLimit } from '../terms/credit-limit';
import { followTerms } from '../terms/due-date';
import { announceUnits } from '../units/announce-units';
import { checkSerials } from '../units/check-serials';
import { followUnits } from '../units/follow-units';
import { followReturns } from '../units/returned-units';
import { followClaim } from '../workshop/repairs';
import type { Change, Decision, Order } from './order';
import { refuseDuringOutflow } from './outflow';
import { publishRevision } from './snapshots';
import { isInShop, isSale, refundedUnits, unpaidUnits } from './status';
import { payByOf } from './term';

/** The order after a change, with all that follows from its new state, whichever change led there. */
export function applyChange(before: Order, { fields }: Change): Order {
  refuseDuringOutflow(before, fields);
  const order = followShipments(before, { ...before, ...fields, revision: before.revision + 1 });
  const { term, job } = order;
  return {
    ...order,
    paymentTerms: followTerms(order),
    wasPaid: order.wasPaid || isSale(order),
    term: payByOf(order) === null ? { ...term, overdueRevision: null } : term,
    lines: order.lines.map((line) =>
      followUnits(
        before,
        order,
        // Units that are refunded before they leave never left the shelf.
        isInShop(order)
          ? { ...line, restocked: refundedUnits(order, line.line) }
          : followReturns(order, line),
      ),
    ),
    awbs: followAwbs(before, order),
    returns: order.returns.map((request) => followRefunds(order, request)),
    job: job && !isInShop(order) ? { ...job, licenseKey: null } : job,
    client: unpaidUnits(order) > 0 || job?.state === 'scheduled' ? order.client : null,
  };
}

/** An order also ends when its last parcel does, or when what was left of it is refunded. */
function eventOf({ event }: Change, before: Order, { fulfilmentState: state }: Order): Change['event'] {
  const end = before.fulfilmentState === 'shipped' && parcelEnd.safeParse(state).data;
  return event === 'updated' && end ? end : event;
}

/**
 * The only way that a placed order or a job changes: under its lock, as a new revision, with its event. A change by
 * staff that moves goods or serials needs the `catalog`.
 */
export async function changeOrder(
  sql: Sql,
  id: string,
  decide: Decision,
  staff: StaffMember | null,
  catalog?: Client,
): Promise<Order> {
  const order = await lockOrder(sql, id);
  const change = decide(order);
  if (!change) return order;

  const changed = applyChange(order, change);
  await refuseAboveLimit(sql, order, changed);
  await saveOrder(sql, order, changed);
  await writeHistory(sql, id, describeChange(order, changed), staff);
  const event = eventOf(change, order, changed);
  await publishRevision(sql, event, changed);
  const isOff = isVoid(changed);
  if (order.couponCode && isOff !== isVoid(order)) await adjustUses(sql, order.couponCode, isOff ? -1 : 1);
  if (changed.job?.claim)
    await changeOrder(sql, changed.job.claim.orderId, followClaim(order, changed), null);
  await announceUnits(sql, order, changed);
  if (staff) {
    await checkSerials(sql, catalog, order, changed);
    const details = { revision: changed.revision, changed: Object.keys(change.fields) };
    await audit(sql, staff, orderEvents[event].type, id, details);
  }
  return changed;
}

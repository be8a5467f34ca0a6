import { orderEvents, type OrderSnapshot } from '@rigshop/contracts/orders';
import { sellsNothing } from '@rigshop/contracts/order-rules';
import type { Sql } from '@rigshop/service-kit/database';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import { IsNull, LessThan, Or } from 'typeorm';
import { followParcels } from '../costs/follow-parcels';
import { Accounts } from '../db/schema';
import { lockAccount } from '../ledger/book';
import { releaseAbandonedOutflow } from '../ledger/outflow';
import { warnIfPaidOnTheWay, warnIfPartPaidOnTheWay } from '../ledger/paid-on-the-way';
import { followMargin } from '../margins/due-margins';
import { countSale } from '../sales/count-sale';
import { markClosing, takesOnlinePayment } from './transitions';

/** A payment that read the order before this revision is refused from now on. */
async function closeAccount(sql: Sql, { id: orderId, revision }: OrderSnapshot): Promise<void> {
  await lockAccount(sql, orderId);
  await sql.update(Accounts, { orderId, closedRevision: LessThan(revision) }, { closedRevision: revision });
}

/** A link is withdrawn when its order is off, or is to be paid another way. A link made after that revision stays. */
async function closeLink(sql: Sql, order: OrderSnapshot, now: Date): Promise<void> {
  if (sellsNothing(order)) await closeAccount(sql, order);
  if (!takesOnlinePayment(order))
    await markClosing(sql, { orderId: order.id, orderRevision: LessThan(order.revision) }, now);
}

async function closeLinkForOldTotal(
  sql: Sql,
  { id, repricing, advance }: OrderSnapshot,
  now: Date,
): Promise<void> {
  const since = Math.max(repricing?.revision ?? 0, advance?.revision ?? 0);
  if (since > 0) await markClosing(sql, { orderId: id, orderRevision: LessThan(since) }, now);
}

/** It is answered however late it comes: the order knows whether it still asks. */
async function checkOverdue(sql: Sql, order: OrderSnapshot, now: Date): Promise<void> {
  await closeAccount(sql, order);
  await sql.update(
    Accounts,
    { orderId: order.id, overdueRevision: Or(IsNull(), LessThan(order.revision)) },
    { overdueRevision: order.revision, since: now, dueAt: now },
  );
}

async function followPaid(sql: Sql, order: OrderSnapshot, now: Date): Promise<void> {
  await warnIfPaidOnTheWay(sql, order, now);
  await countSale(sql, order);
}

async function followChange(sql: Sql, order: OrderSnapshot, now: Date): Promise<void> {
  await releaseAbandonedOutflow(sql, order);
  await warnIfPartPaidOnTheWay(sql, order, now);
  await countSale(sql, order);
  await closeLink(sql, order, now);
}

const FOLLOWERS: Record<string, typeof followChange | undefined> = {
  overdue: checkOverdue,
  paid: followPaid,
  updated: followChange,
  cancelled: followChange,
  // An order is also delivered by the refund of all that had yet to leave.
  delivered: followChange,
} satisfies Partial<Record<keyof typeof orderEvents, unknown>>;

export function orderSubscription(now: () => Date): Subscription {
  const handlers = Object.entries(orderEvents).map(([name, event]) =>
    on(event, async (sql, { order }) => {
      await FOLLOWERS[name]?.(sql, order, now());
      await closeLinkForOldTotal(sql, order, now());
      // An AWB can be made or cancelled with any event.
      await followParcels(sql, order, now());
      await followMargin(sql, order);
    }),
  );
  return { source: 'orders', topic: 'order', handlers };
}

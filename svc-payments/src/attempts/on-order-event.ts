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

export function orderSubscription(now: () => Date): Subscription {
  const handlers = [
    on(orderEvents.paid, async (sql, { order }) => {
      await warnIfPaidOnTheWay(sql, order, now());
      await countSale(sql, order);
    }),
    on(orderEvents.delivered, (sql, { order }) => warnIfPartPaidOnTheWay(sql, order, now())),
    on(orderEvents.overdue, async (sql, { order }) => {
      await closeAccount(sql, order);
      // It is answered however late it comes: the order knows whether it still asks.
      await sql.update(
        Accounts,
        { orderId: order.id, overdueRevision: Or(IsNull(), LessThan(order.revision)) },
        { overdueRevision: order.revision, since: now(), dueAt: now() },
      );
    }),
    ...[orderEvents.updated, orderEvents.cancelled].map((event) =>
      on(event, async (sql, { order }) => {
        await releaseAbandonedOutflow(sql, order);
        await warnIfPartPaidOnTheWay(sql, order, now());
        await countSale(sql, order);
        await closeLink(sql, order, now());
      }),
    ),
  ];
  // An AWB can be made or cancelled with any event.
  const withParcels = Object.values(orderEvents).map((event) =>
    on(event, async (sql, { order }, envelope) => {
      await handlers.find(({ type }) => type === event.type)?.apply(sql, envelope);
      await followParcels(sql, order, now());
    }),
  );
  return { source: 'orders', topic: 'order', handlers: withParcels };
}

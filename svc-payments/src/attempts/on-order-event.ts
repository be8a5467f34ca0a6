import { isVoid, onlineMethod, orderEvents, type OrderSnapshot } from '@rigshop/contracts/orders';
import type { Sql } from '@rigshop/service-kit/database';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import { LessThan } from 'typeorm';
import { Accounts } from '../db/schema';
import { lockAccount } from '../ledger/book';
import { markClosing } from './transitions';

/** Says whether this is news. A payment that read the order before this revision is refused from now on. */
async function closeAccount(sql: Sql, { id: orderId, revision }: OrderSnapshot): Promise<boolean> {
  await lockAccount(sql, orderId);
  const { affected } = await sql.update(
    Accounts,
    { orderId, closedRevision: LessThan(revision) },
    { closedRevision: revision },
  );
  return affected === 1;
}

/** A link is withdrawn when its order is off, or is to be paid another way. A link made after that revision stays. */
async function withdrawLink(sql: Sql, order: OrderSnapshot, now: Date): Promise<void> {
  const isOff = isVoid(order.fulfilmentState);
  if (isOff) await closeAccount(sql, order);
  if (isOff || !onlineMethod.safeParse(order.details.paymentMethod).success)
    await markClosing(sql, { orderId: order.id, orderRevision: LessThan(order.revision) }, now);
}

export function orderSubscription(now: () => Date): Subscription {
  const handlers = [
    on(orderEvents.overdue, async (sql, { order }) => {
      if (await closeAccount(sql, order))
        await sql.update(
          Accounts,
          { orderId: order.id },
          { overdueRevision: order.revision, since: now(), dueAt: now() },
        );
    }),
    ...[orderEvents.updated, orderEvents.cancelled].map((event) =>
      on(event, (sql, { order }) => withdrawLink(sql, order, now())),
    ),
  ];
  return { source: 'orders', topic: 'order', handlers };
}

import { checkoutEvents, jobEvents, orderEvents, type OrderSnapshot } from '@rigshop/contracts/orders';
import type { Sql } from '@rigshop/service-kit/database';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import { consumeHold, releaseHold, restock } from './holds';

/** A replacement goes back on sale from the hold of the claim that supplied it, since it may be another product. */
async function restockReturned(sql: Sql, { holdId, lines }: OrderSnapshot): Promise<void> {
  const own = new Map<number, number>();
  for (const { id, restocked, units } of lines.filter(({ type }) => type === 'product')) {
    const replacements = units.flatMap(({ supplied }) => (supplied?.restocked ? supplied : []));
    own.set(id, (own.get(id) ?? 0) + restocked - replacements.length);
    for (const unit of replacements) await restock(sql, unit.holdId, new Map([[unit.product.id, 1]]));
  }
  await restock(sql, holdId, own);
}

export const orderSubscriptions: Subscription[] = [
  {
    source: 'orders',
    topic: 'order',
    handlers: [
      on(orderEvents.updated, (sql, { order }) => restockReturned(sql, order)),
      on(orderEvents.paid, (sql, { order }) => restockReturned(sql, order)),
      on(orderEvents.cancelled, (sql, { order }) => releaseHold(sql, order.holdId)),
      on(orderEvents.shipped, (sql, { order }) => consumeHold(sql, order.holdId)),
      on(orderEvents.picked_up, (sql, { order }) => consumeHold(sql, order.holdId)),
    ],
  },
  {
    source: 'orders',
    topic: 'job',
    handlers: [
      on(jobEvents.cancelled, (sql, { job }) => releaseHold(sql, job.holdId)),
      on(jobEvents.collected, (sql, { job }) => consumeHold(sql, job.holdId)),
    ],
  },
  {
    source: 'orders',
    topic: 'checkout',
    handlers: [on(checkoutEvents.abandoned, (sql, { holdId }) => releaseHold(sql, holdId))],
  },
];

import { backorderEvents, type AwaitedGoods } from '@rigshop/contracts/catalog';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import { isDeepStrictEqual } from 'node:util';
import type { Dependencies } from '../dependencies';
import { changeOrder } from '../lifecycle/change-order';
import { momentOf } from '../lifecycle/commit-change';
import type { Moment } from '../lifecycle/fulfilling';
import type { Decision } from '../lifecycle/order';
import { extend } from '../lifecycle/term';
import { waitsToBeCollected } from '../lifecycle/transitions';
import { asJob, enter } from '../workshop/transitions';
import { awaitsGoods, withNews } from './awaited';

/** Once its goods are in, a job is back on the bench, and the time to come and pay at the counter begins. */
function hearOfGoods(news: AwaitedGoods[], { now, settings }: Moment): Decision {
  return (order) => {
    const awaited = withNews(order.awaited, news);
    if (isDeepStrictEqual(awaited, order.awaited)) return null;
    const haveCome = awaitsGoods(order) && !awaitsGoods({ ...order, awaited });
    const resumed =
      haveCome && order.job?.state === 'awaiting_parts' && enter(asJob(order), 'in_repair', now).fields;
    const term =
      haveCome && waitsToBeCollected(order) ? extend(order.term, settings.expiry.cash, now) : order.term;
    return { event: 'updated', fields: { ...resumed, awaited, term } };
  };
}

export function backorderSubscription(dependencies: Dependencies): Subscription {
  /** An order that is still being placed is told again once it is. */
  async function hear(
    sql: Sql,
    { orderId, awaited }: { orderId: string; awaited: AwaitedGoods[] },
  ): Promise<void> {
    if ((await rows(sql, 'SELECT FROM orders WHERE id = $1', [orderId])).length === 0) return;
    await changeOrder(sql, orderId, hearOfGoods(awaited, await momentOf(dependencies)), null);
  }
  return { source: 'catalog', topic: 'backorder', handlers: [on(backorderEvents.changed, hear)] };
}

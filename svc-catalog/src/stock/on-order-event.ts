import { checkoutEvents, jobEvents, orderEvents, type OrderSnapshot } from '@rigshop/contracts/orders';
import { amendmentOf, hasLeft, unitsIn } from '@rigshop/contracts/order-rules';
import type { Sql } from '@rigshop/service-kit/database';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import { followWaitingOrder } from '../backorders/place-backorders';
import { checkBuyer } from '../companies/check-buyer';
import type { Mode } from '../companies/memory';
import { amendHold } from './amend-hold';
import { consumeHold, followHold, type Dispatch } from './follow-hold';
import { releaseHold } from './holds';
import { unitsOf } from './move-units';

/** Goods were marked as shipped, even if their AWB was then cancelled. */
function wasDispatched(order: OrderSnapshot): boolean {
  return hasLeft(order) || !!order.awbs?.some(({ shipment }) => shipment !== null);
}

function dispatchOf(order: OrderSnapshot): Dispatch | undefined {
  const { revision, lines, unsent = [] } = order;
  const waiting = unitsOf(lines.map((item) => ({ ...item, quantity: unitsIn(unsent, item.line) })));
  return wasDispatched(order) ? { revision, waiting: hasLeft(order) ? waiting : null } : undefined;
}

async function followEdits(sql: Sql, order: OrderSnapshot): Promise<void> {
  const amendment = amendmentOf(order);
  if (amendment) await amendHold(sql, order.holdId, amendment);
}

/** A replacement goes back on sale from the hold of the claim that supplied it, since it may be another product. */
async function followOrder(sql: Sql, { order }: { order: OrderSnapshot }): Promise<void> {
  await followEdits(sql, order);
  const own = new Map<number, number>();
  for (const { id, restocked, units } of order.lines.filter(({ type }) => type === 'product')) {
    const replacements = units.flatMap(({ supplied }) => (supplied?.restocked ? supplied : []));
    own.set(id, (own.get(id) ?? 0) + restocked - replacements.length);
    for (const unit of replacements) await followHold(sql, unit.holdId, new Map([[unit.product.id, 1]]));
  }
  await followHold(sql, order.holdId, own, dispatchOf(order));
  await followWaitingOrder(sql, order);
}

const isOpen = (order: OrderSnapshot): boolean => !hasLeft(order) && order.cancelReason === null;

const { placed, confirmed, reopened, updated, paid, shipped, picked_up, delivered, refused, lost } =
  orderEvents;

export const orderSubscriptions = (mode: Mode): Subscription[] => [
  {
    source: 'orders',
    topic: 'order',
    handlers: [
      on(placed, async (sql, { order }) => {
        await followWaitingOrder(sql, order);
        await checkBuyer(sql, order.details, true, mode);
      }),
      ...[confirmed, reopened].map((event) => on(event, (sql, { order }) => followWaitingOrder(sql, order))),
      on(updated, async (sql, event) => {
        await followOrder(sql, event);
        // Staff may have corrected the buyer.
        if (isOpen(event.order)) await checkBuyer(sql, event.order.details, false, mode);
      }),
      ...[paid, shipped, picked_up, delivered, refused, lost].map((event) => on(event, followOrder)),
      on(orderEvents.cancelled, async (sql, event) => {
        await followEdits(sql, event.order);
        // The event that took back its cancelled AWB may come later.
        if (wasDispatched(event.order)) await followOrder(sql, event);
        await releaseHold(sql, event.order.holdId);
      }),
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

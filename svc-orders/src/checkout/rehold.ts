import { holdRoutes, type BackorderKind, type CartLine, type PricedLine } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { checkoutEvents } from '@rigshop/contracts/orders';
import { rows } from '@rigshop/service-kit/database';
import { publish } from '@rigshop/service-kit/outbox';
import { withNews } from '../backorders/awaited';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { changeOrder } from '../lifecycle/change-order';
import type { Change, Decision, Order } from '../lifecycle/order';
import { releaseAtOnce } from './abandon';
import { awaitOutcome, dueAt, holdIdOf } from './open-checkout';
import { markPlaced, orAbandon, type Placing } from './place-order';

/** A change that needs other stock than the order holds. */
export interface Rehold {
  /** Null keeps the hold that it has. */
  lines(order: Order): CartLine[] | null;
  mayAwait?: BackorderKind;
  /** Asked once before any stock is taken, and again under the order's lock, with what was held. */
  decide: (order: Order, held?: PricedLine[]) => Change | null;
}

function changed(): never {
  throw new Error('The order changed while its stock was being held');
}

/** Nothing while another change is taking stock for the order, or once it is no longer as it was read. */
export async function takeNextHold(
  { database, now }: Dependencies,
  { id, revision }: Order,
): Promise<Placing | undefined> {
  const [placing] = await rows<Placing>(
    database.manager,
    `UPDATE checkouts SET stage = 'reholding', hold_sequence = hold_sequence + 1, due_at = $2
       WHERE id = $1 AND stage = 'placed' AND $3 IN (SELECT revision FROM orders WHERE id = $1 UNION SELECT revision FROM jobs WHERE id = $1)
       RETURNING id, hold_sequence AS "holdSequence"`,
    [id, dueAt('placing', now()), revision],
  );
  return placing;
}

/** Takes the stock under the order's next hold id, with the same safety as a first placing, and ends the hold before it. */
export function rehold(
  dependencies: Dependencies,
  id: string,
  wanted: Rehold,
  staff: StaffMember | null,
): Promise<Order> {
  const { database, catalog } = dependencies;

  return awaitOutcome(async () => {
    const order = await readOrder(database.manager, id);
    if (!wanted.decide(order)) return order;
    const lines = wanted.lines(order);
    if (lines === null)
      return database.transaction((sql) => changeOrder(sql, id, wanted.decide, staff, catalog));
    const placing = await takeNextHold(dependencies, order);
    if (!placing) return null;

    const holdId = holdIdOf(placing);
    return orAbandon(dependencies, placing, async () => {
      const hold = { params: { holdId }, body: { lines, family: id, mayAwait: wanted.mayAwait } };
      const held = lines.length > 0 ? await catalog(holdRoutes.hold, hold) : undefined;
      const underNewHold: Decision = (current) => {
        const awaited = withNews(current.awaited, held?.awaited);
        const change = wanted.decide({ ...current, awaited }, held?.lines ?? []) ?? changed();
        return { ...change, fields: { ...change.fields, holdId, awaited } };
      };
      const reheld = await database.transaction(async (sql) => {
        await markPlaced(sql, placing);
        await publish(sql, checkoutEvents.abandoned, { orderId: id, holdId: order.holdId });
        return changeOrder(sql, id, underNewHold, staff, catalog);
      });
      await releaseAtOnce(dependencies, order.holdId);
      return reheld;
    });
  });
}

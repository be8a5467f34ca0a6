import { holdRoutes, type CartLine } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { checkoutEvents } from '@rigshop/contracts/orders';
import { rows } from '@rigshop/service-kit/database';
import { publish } from '@rigshop/service-kit/outbox';
import type { OrderRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { changeOrder, type Decision } from '../lifecycle/change-order';
import { readOrder } from '../lifecycle/find-orders';
import { releaseAtOnce } from './abandon';
import { awaitOutcome, dueAt, holdIdOf } from './open-checkout';
import { markPlaced, orAbandon, type Placing } from './place-order';

/** A change that needs other stock than the order holds. */
export interface Rehold {
  /** Null keeps the hold that it has. */
  lines(order: OrderRow): CartLine[] | null;
  /** Asked once before any stock is taken, and again under the order's lock. */
  decide: Decision;
}

function changed(): never {
  throw new Error('The order changed while its stock was being held');
}

/** Takes the stock under the order's next hold id, with the same safety as a first placing, and ends the hold before it. */
export function rehold(
  dependencies: Dependencies,
  id: string,
  wanted: Rehold,
  staff: StaffMember | null,
): Promise<OrderRow> {
  const { database, catalog, now } = dependencies;

  return awaitOutcome(async () => {
    const order = await readOrder(database.manager, id);
    if (!wanted.decide(order)) return order;
    const lines = wanted.lines(order);
    if (lines === null) return database.transaction((sql) => changeOrder(sql, id, wanted.decide, staff));
    const [placing] = await rows<Placing>(
      database.manager,
      `UPDATE checkouts SET stage = 'reholding', hold_sequence = hold_sequence + 1, due_at = $2
       WHERE id = $1 AND stage = 'placed' AND EXISTS (SELECT FROM orders WHERE id = $1 AND revision = $3)
       RETURNING id, hold_sequence AS "holdSequence"`,
      [id, dueAt('placing', now()), order.revision],
    );
    if (!placing) return null;

    const holdId = holdIdOf(placing);
    const underNewHold: Decision = (current) => {
      const change = wanted.decide(current) ?? changed();
      return { ...change, fields: { ...change.fields, holdId } };
    };
    return orAbandon(dependencies, placing, async () => {
      if (lines.length > 0)
        await catalog(holdRoutes.hold, { params: { holdId }, body: { lines, family: id } });
      const reheld = await database.transaction(async (sql) => {
        await markPlaced(sql, placing);
        await publish(sql, checkoutEvents.abandoned, { orderId: id, holdId: order.holdId });
        return changeOrder(sql, id, underNewHold, staff);
      });
      await releaseAtOnce(dependencies, order.holdId);
      return reheld;
    });
  });
}

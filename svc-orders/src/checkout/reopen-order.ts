import { holdRoutes } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { rows } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import type { OrderRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { changeOrder, type Decision } from '../lifecycle/change-order';
import { readOrder } from '../lifecycle/find-orders';
import { newTerm, type TimeToPay } from '../lifecycle/term';
import { isReopenable } from '../lifecycle/transitions';
import { awaitOutcome, dueAt, holdIdOf } from './open-checkout';
import { markPlaced, orAbandon, type Placing } from './place-order';

function notReopenable(): ApiError {
  return new ApiError(
    409,
    'not_reopenable',
    'Only an order that expired, and was never invoiced, can be reopened',
  );
}

export function reopen(holdId: string, time: TimeToPay, now: Date): Decision {
  return (order) => {
    if (!isReopenable(order)) throw notReopenable();
    const fields = { fulfilmentState: 'open', cancelReason: null, holdId, term: newTerm(time, now) } as const;
    return { event: 'reopened', fields };
  };
}

/** Takes the stock again under the next hold id, with the same safety as a first placing. The prices stay. */
export function reopenOrder(dependencies: Dependencies, id: string, staff: StaffMember): Promise<OrderRow> {
  const { database, catalog, settings, now } = dependencies;

  return awaitOutcome(async () => {
    const order = await readOrder(database.manager, id);
    if (order.fulfilmentState === 'open') return order;
    if (!isReopenable(order)) throw notReopenable();
    const [placing] = await rows<Placing>(
      database.manager,
      `UPDATE checkouts SET stage = 'reopening', hold_sequence = hold_sequence + 1, due_at = $2
       WHERE id = $1 AND stage = 'placed' AND EXISTS (SELECT FROM orders WHERE id = $1 AND revision = $3)
       RETURNING id, hold_sequence AS "holdSequence"`,
      [id, dueAt('placing', now()), order.revision],
    );
    if (!placing) return null;

    return orAbandon(dependencies, placing, async () => {
      const holdId = holdIdOf(placing);
      await catalog(holdRoutes.hold, { params: { holdId }, body: { lines: order.pricing.lines } });
      const time = (await settings()).expiry[order.details.paymentMethod];
      return database.transaction(async (sql) => {
        await markPlaced(sql, placing);
        return changeOrder(sql, id, reopen(holdId, time, now()), staff);
      });
    });
  });
}

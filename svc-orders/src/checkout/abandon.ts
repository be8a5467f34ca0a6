import { holdRoutes } from '@rigshop/contracts/catalog';
import { checkoutEvents } from '@rigshop/contracts/orders';
import type { Sql } from '@rigshop/service-kit/database';
import { publish } from '@rigshop/service-kit/outbox';
import { In, LessThanOrEqual, type FindOneOptions } from 'typeorm';
import { Checkouts, type CheckoutRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { dueAt, holdIdOf } from './open-checkout';

/** An event asks for the same release, so a catalog that is down now only delays it. */
export async function releaseAtOnce({ catalog, log }: Dependencies, holdId: string): Promise<void> {
  await catalog(holdRoutes.release, { params: { holdId } }).catch((err: unknown) =>
    log.warn({ err, holdId }, 'The hold will be released by its event'),
  );
}

const HOLDING_STAGES: CheckoutRow['stage'][] = ['placing', 'reholding'];

/** A draft whose items were refused may try again, under its next hold id. A new order ends, and frees its key. */
function afterGivingUp({ stage, draft, holdSequence }: CheckoutRow, now: Date): Partial<CheckoutRow> {
  if (stage === 'reholding') return { stage: 'placed', dueAt: null };
  return draft && stage === 'placing'
    ? { stage: 'draft', itemsHash: null, holdSequence: holdSequence + 1, dueAt: dueAt('draft', now) }
    : { stage: 'abandoned', idempotencyKey: null, draft: null, dueAt: null };
}

async function giveUp(sql: Sql, checkout: CheckoutRow, now: Date): Promise<void> {
  await sql.update(Checkouts, { id: checkout.id }, { ...afterGivingUp(checkout, now), turn: null });
  if (HOLDING_STAGES.includes(checkout.stage))
    await publish(sql, checkoutEvents.abandoned, { orderId: checkout.id, holdId: holdIdOf(checkout) });
}

async function abandonFound(dependencies: Dependencies, search: FindOneOptions<CheckoutRow>): Promise<void> {
  const checkout = await dependencies.database.transaction(async (sql) => {
    const found = await sql.findOne(Checkouts, search);
    if (found) await giveUp(sql, found, dependencies.now());
    return found;
  });
  if (checkout && HOLDING_STAGES.includes(checkout.stage))
    await releaseAtOnce(dependencies, holdIdOf(checkout));
}

/** Releases nothing unless the row is still placing: a commit whose answer was lost has made an order. */
export async function abandon(
  dependencies: Dependencies,
  { id, holdSequence }: Pick<CheckoutRow, 'id' | 'holdSequence'>,
): Promise<void> {
  await abandonFound(dependencies, {
    where: { id, holdSequence, stage: In(HOLDING_STAGES) },
    lock: { mode: 'pessimistic_write' },
  });
}

/** Gives up a checkout whose process died or whose draft was forgotten. */
export function abandonOverdue(dependencies: Dependencies, id: string): Promise<void> {
  return abandonFound(dependencies, {
    where: { id, dueAt: LessThanOrEqual(dependencies.now()) },
    lock: { mode: 'pessimistic_write', onLocked: 'skip_locked' },
  });
}

import { isPaused } from '@rigshop/service-kit/pause';
import { dueIds } from '@rigshop/service-kit/watch-due';
import { goodsDueOn } from '../backorders/awaited';
import { tryLockOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { overdueAtOf } from '../terms/due-date';
import { changeOrder } from './change-order';
import type { Decision } from './order';
import { awaitsReminder, dueAtOf, payByOf } from './term';

/**
 * A booking gets its reminder, and an order whose goods or whose debt are late says so. An unpaid order gets a reminder too, and
 * then the question to payments whether any money came. A reminder that is too late is skipped.
 */
export function remindOrExpire(now: Date): Decision {
  return (order) => {
    const { term, revision, job, paymentTerms } = order;
    const dueAt = dueAtOf(order);
    if (dueAt === null || dueAt > now.toISOString()) return null;
    if (paymentTerms && dueAt === overdueAtOf(order))
      return { event: 'updated', fields: { paymentTerms: { ...paymentTerms, isPastDue: true } } };
    if (job) return { event: 'updated', fields: { job: { ...job, reminded: true } } };
    if (payByOf(order) === null) return { event: 'updated', fields: { missedDay: goodsDueOn(order) } };
    return awaitsReminder(order) && now.toISOString() < (payByOf(order) ?? '')
      ? { event: 'updated', fields: { term: { ...term, reminded: true } } }
      : { event: 'overdue', fields: { term: { ...term, overdueRevision: revision + 1 } } };
  };
}

/** Only the answer to the question that still stands: a claim or a payment since then has withdrawn it. */
export function expire(answeredRevision: number): Decision {
  return ({ term }) =>
    answeredRevision >= (term.overdueRevision ?? Infinity)
      ? { event: 'cancelled', fields: { fulfilmentState: 'cancelled', cancelReason: 'expired' } }
      : null;
}

export async function findDueOrders(dependencies: Dependencies): Promise<string[]> {
  if (await isPaused(dependencies.database.manager)) return [];
  return [...(await dueIds(dependencies, 'orders')), ...(await dueIds(dependencies, 'jobs'))];
}

/** One that is locked is left for the next round, so that it holds up no other. */
export function remindOrExpireDue({ database, now }: Dependencies, id: string): Promise<void> {
  return database.transaction(async (sql) => {
    if (await tryLockOrder(sql, id)) await changeOrder(sql, id, remindOrExpire(now()), null);
  });
}

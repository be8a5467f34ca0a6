import { isPaused } from '@rigshop/service-kit/pause';
import { dueIds } from '@rigshop/service-kit/watch-due';
import { LessThanOrEqual } from 'typeorm';
import { Orders } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { changeOrder, type Decision } from './change-order';
import { awaitsReminder, dueAtOf, payByOf } from './term';

/** A booking gets its reminder. An unpaid order gets one too, and then the question to payments whether any money came. A reminder that is too late is skipped. */
export function chase(now: Date): Decision {
  return (order) => {
    const { term, revision, job } = order;
    if ((dueAtOf(order) ?? Infinity) > now) return null;
    if (job) return { event: 'updated', fields: { job: { ...job, reminded: true } } };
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
  return (await isPaused(dependencies.database.manager)) ? [] : dueIds(dependencies, 'orders');
}

export function chaseDueOrder({ database, now }: Dependencies, id: string): Promise<void> {
  return database.transaction(async (sql) => {
    const moment = now();
    const due = await sql.findOne(Orders, {
      where: { id, dueAt: LessThanOrEqual(moment) },
      lock: { mode: 'for_no_key_update', onLocked: 'skip_locked' },
    });
    if (due) await changeOrder(sql, id, chase(moment), null);
  });
}

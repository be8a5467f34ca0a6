import {
  jobEvents,
  jobSnapshot,
  orderEvents,
  orderSnapshot,
  type JobSnapshot,
  type OrderSnapshot,
} from '@rigshop/contracts/orders';
import type { Sql } from '@rigshop/service-kit/database';
import { publish } from '@rigshop/service-kit/outbox';
import { goodsDueOn } from '../backorders/awaited';
import { flagsOf } from './flags';
import { hasOrder, type Change, type JobOrder, type Order } from './order';
import { awaitsOutflow } from './outflow';
import { handedOverAt, leftAt, paymentStateOf } from './status';
import { payByOf } from './term';

const JOB_EVENTS: Partial<Record<Change['event'], keyof typeof jobEvents>> = {
  placed: 'opened',
  picked_up: 'collected',
  cancelled: 'cancelled',
};

/** The schema keeps only what an event may carry. */
export function toSnapshot(order: Order): OrderSnapshot {
  const { account, term } = order;
  const awbs = order.awbs.filter(({ number }) => number !== null);
  return orderSnapshot.parse({
    ...order,
    paymentState: paymentStateOf(order),
    flags: flagsOf(order),
    repricing: order.repricing ?? undefined,
    edits: order.edits.length > 0 ? order.edits : undefined,
    droppedLines: order.droppedLines.length > 0 ? order.droppedLines : undefined,
    advance: order.advance ?? undefined,
    amountPaid: account.totalReceived,
    awaitedSequence: awaitsOutflow(order) ? order.awaitedSequence : undefined,
    paidBy: account.lastMethod,
    fiscalReceipt: account.fiscalReceipt,
    refunds: account.refunds,
    payBy: payByOf(order),
    paymentTerms: order.paymentTerms ?? undefined,
    debtReminder: order.debtReminder ?? undefined,
    reminded: term.reminded,
    overdue: term.overdueRevision !== null,
    unsent: order.unsent.length > 0 ? order.unsent : undefined,
    awaited: order.awaited.length > 0 ? order.awaited : undefined,
    missedDay: (order.missedDay === goodsDueOn(order) && order.missedDay) || undefined,
    awbs: awbs.length > 0 ? awbs : undefined,
    leftAt: leftAt(order),
    handedOverAt: handedOverAt(order),
  } satisfies OrderSnapshot);
}

function toJobSnapshot(order: JobOrder): JobSnapshot {
  const whole = { ...order, ...order.job, customer: order.details, hasOrder: hasOrder(order) };
  return jobSnapshot.parse(whole satisfies JobSnapshot);
}

/** Announces a revision: as the order's event, the job's, or both. */
export async function publishRevision(sql: Sql, event: Change['event'], order: Order): Promise<void> {
  const { job } = order;
  if (hasOrder(order)) await publish(sql, orderEvents[event], { order: toSnapshot(order) });
  if (job)
    await publish(sql, jobEvents[JOB_EVENTS[event] ?? 'updated'], { job: toJobSnapshot({ ...order, job }) });
}

import { jobStep, type JobState, type JobStep } from '@rigshop/contracts/orders';
import { isOpenReturn, isWithdrawnUnpaid } from '@rigshop/contracts/order-rules';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { awaitsGoods } from '../backorders/awaited';
import type { Change, Decision, JobOrder, JobRecord, Order } from '../lifecycle/order';
import { balance, hasRefundedLines } from '../lifecycle/status';

const MAX_TIMELINE = 200;

const JOB: Record<JobState, JobState[]> = {
  scheduled: ['received', 'no_show', 'cancelled'],
  received: ['diagnosed', 'awaiting_approval', 'in_repair', 'ready', 'cancelled'],
  diagnosed: ['awaiting_approval', 'in_repair', 'awaiting_parts', 'ready', 'cancelled'],
  awaiting_approval: ['awaiting_approval', 'in_repair', 'awaiting_parts', 'declined', 'cancelled'],
  awaiting_parts: ['in_repair', 'awaiting_approval', 'ready', 'cancelled'],
  in_repair: ['quality_check', 'awaiting_parts', 'awaiting_approval', 'ready', 'cancelled'],
  quality_check: ['ready', 'in_repair', 'awaiting_approval'],
  ready: ['collected', 'in_repair', 'cancelled'],
  declined: ['collected', 'awaiting_approval'],
  collected: [],
  cancelled: [],
  no_show: [],
};

const NEED_PARTS: JobState[] = ['quality_check', 'ready', 'collected'];

export const OPEN_STATES = (Object.keys(JOB) as JobState[]).filter((state) => JOB[state].length > 0);

export function asJob(order: Order): JobOrder {
  if (!order.job) throw notFound('Order');
  return { ...order, job: order.job };
}

export function onJob(decide: (order: JobOrder) => Change | null): Decision {
  return (order) => decide(asJob(order));
}

export function stepNotAllowed({ state }: JobRecord): ApiError {
  return new ApiError(409, 'step_not_allowed', `This cannot be done to a job that is ${state}`);
}

/** Refunds and withdrawals name lines by their numbers, which a new quote begins anew. */
export function priceIsFixed(order: Order): boolean {
  return hasRefundedLines(order) || order.returns.some(isOpenReturn);
}

/** Some work is approved, and stands if a new quote is declined. */
export function nextQuoteAmends({ quote }: JobRecord): boolean {
  return quote !== null && (quote.amends || quote.state === 'approved');
}

export function abilities(order: JobOrder): Record<'takeIn' | 'quote' | 'conclude', boolean> {
  const { state, claim } = order.job;
  return {
    takeIn: OPEN_STATES.includes(state),
    quote: JOB[state].includes('awaiting_approval') && !claim && !priceIsFixed(order),
    conclude: JOB[state].includes('ready') && claim !== null,
  };
}

/** Only the customer's answer ends the wait for it, and only an outcome makes a claim ready, for good. */
export function staffMayChoose({ state, claim }: JobRecord, step: JobStep): boolean {
  if (state === 'awaiting_approval') return step === 'cancelled';
  if (claim && (step === 'ready' || (state === 'ready' && step === 'in_repair'))) return false;
  return JOB[state].includes(step);
}

export function jobSteps(order: JobOrder): JobStep[] {
  const mayLeave = (balance(order).outstanding === 0 || !!order.paymentTerms) && !isWithdrawnUnpaid(order);
  const steps = JOB[order.job.state].flatMap((state) => jobStep.safeParse(state).data ?? []);
  return steps
    .filter((step) => staffMayChoose(order.job, step) && (step !== 'collected' || mayLeave))
    .filter((step) => !NEED_PARTS.includes(step) || !awaitsGoods(order));
}

export function withEntry(job: JobRecord, entry: JobRecord['timeline'][number]): JobRecord {
  // The job's end is always written down.
  if (job.timeline.length >= MAX_TIMELINE && entry.state === null)
    throw new ApiError(409, 'too_many_notes', `A job takes ${MAX_TIMELINE} notes and steps`);
  return { ...job, timeline: [...job.timeline, entry] };
}

/** The only way that a job changes state: by the table, onto its timeline, and with its order's state when it ends. */
export function enter(
  order: JobOrder,
  state: JobState,
  now: Date,
  note = '',
  also: Partial<JobRecord> = {},
): Change {
  if (!JOB[order.job.state].includes(state)) throw stepNotAllowed(order.job);
  if (NEED_PARTS.includes(state) && awaitsGoods(order)) throw new ApiError(409, 'goods_awaited');
  const at = now.toISOString();
  const job = withEntry({ ...order.job, ...also, state }, { at, state, note });
  if (state === 'cancelled' || state === 'no_show')
    return { event: 'cancelled', fields: { job, fulfilmentState: 'cancelled', cancelReason: 'staff' } };
  if (state !== 'collected') return { event: 'updated', fields: { job } };
  if (isWithdrawnUnpaid(order))
    throw new ApiError(
      409,
      'step_not_allowed',
      'The customer withdrew before paying. Cancel the job, or end the return',
    );
  return { event: 'picked_up', fields: { job, fulfilmentState: 'picked_up' } };
}

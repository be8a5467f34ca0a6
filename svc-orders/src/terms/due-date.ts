import { hasLeft } from '@rigshop/contracts/order-rules';
import type { JobState } from '@rigshop/contracts/orders';
import { addDays, dayOf, instantOf } from '@rigshop/romania/calendar';
import type { Order } from '../lifecycle/order';
import { balance, leftAt } from '../lifecycle/status';

/** Its price is known, and only the handover is left. */
export const FINISHED_JOB_STATES: JobState[] = ['ready', 'declined'];

/** The days count from when the first goods leave. A job that goes back to the bench may cost more, so it is off terms. */
export function followTerms(order: Order): Order['paymentTerms'] {
  const { paymentTerms: terms, job } = order;
  if (!terms || terms.dueOn !== null) return terms;
  const left = leftAt(order);
  if (left) return { ...terms, dueOn: addDays(dayOf(new Date(left)), terms.days) };
  return job && !FINISHED_JOB_STATES.includes(job.state) ? null : terms;
}

export function owesOnTerms(order: Order): boolean {
  return order.paymentTerms !== null && hasLeft(order) && balance(order).outstanding > 0;
}

/** When a debt that is not yet marked as overdue becomes so: as its due date ends. */
export function overdueAtOf(order: Order): string | null {
  const { dueOn, isPastDue } = order.paymentTerms ?? {};
  return dueOn && !isPastDue && owesOnTerms(order) ? instantOf(addDays(dueOn, 1)).toISOString() : null;
}

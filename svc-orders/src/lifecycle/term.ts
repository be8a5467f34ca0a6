import type { Settings } from '@rigshop/contracts/catalog';
import { addWorkingDays, dayOf, instantOf } from '@rigshop/romania/calendar';
import { lateAtOf } from '../backorders/awaited';
import { overdueAtOf } from '../terms/due-date';
import type { Order, Term } from './order';
import { allows } from './transitions';

export type TimeToPay = Settings['expiry']['cash'];

function hoursAfter(from: string | Date, hours: number): string {
  return new Date(new Date(from).getTime() + hours * 3_600_000).toISOString();
}

function later(known: string | null, other: string): string {
  return known !== null && known > other ? known : other;
}

/** A term never gets shorter, so nothing that a buyer was told stops being true. */
export function extend(term: Term, time: TimeToPay, from: string | Date): Term {
  return {
    ...term,
    remindAt: later(term.remindAt, hoursAfter(from, time.remindAfterHours)),
    payBy: later(term.payBy, hoursAfter(from, time.expireAfterHours)),
    overdueRevision: null,
  };
}

/** A buyer has the full time to pay a new total. An order that never expires stays so. */
export function termForNewTotal({ term, details }: Order, { expiry }: Settings, now: Date): Term {
  return term.payBy ? extend(term, expiry[details.paymentMethod], now) : term;
}

export function newTerm(time: TimeToPay | null, now: Date): Term {
  const fresh = { reminded: false, claimed: false, extended: false, retried: false, overdueRevision: null };
  const term = { ...fresh, since: now.toISOString(), remindAt: null, payBy: null };
  return time ? extend(term, time, now) : term;
}

/** A claim is only a stranger's word, so it keeps the order for no longer than a transfer takes to arrive, and once. */
export function withClaim(term: Term, now: Date): Term {
  if (term.extended) return { ...term, claimed: true };
  const arrival = instantOf(addWorkingDays(dayOf(now), 1), '23:59').toISOString();
  return { ...term, claimed: true, extended: true, payBy: later(term.payBy, arrival), overdueRevision: null };
}

export function payByOf(order: Order): string | null {
  return allows(order, 'expire') ? order.term.payBy : null;
}

/** Someone who says that they have paid is not reminded to. */
export function awaitsReminder({ term }: Order): boolean {
  return !term.reminded && !term.claimed;
}

export function dueAtOf(order: Order): string | null {
  const { job } = order;
  if (job) return job.state === 'scheduled' && !job.reminded ? job.remindAt : overdueAtOf(order);
  const payBy = payByOf(order);
  if (payBy === null)
    return [lateAtOf(order), overdueAtOf(order)].filter((at) => at !== null).toSorted()[0] ?? null;
  if (order.term.overdueRevision !== null) return null;
  return (awaitsReminder(order) && order.term.remindAt) || payBy;
}

import type { AnafService } from '@rigshop/contracts/documents';
import { addDays, dayOf, instantOf } from '@rigshop/romania/calendar';

const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface Pace {
  /** Before the first question about an upload. */
  firstCheckMs: number;
  /** After a failure, and between two readings of the list. */
  retryMs: number;
  /** How long an upload whose reply was lost may take to be listed, if ANAF has it. */
  listedWithinMs: number;
  listEveryMs: number;
  /** How long other replicas leave alone what one has begun. A step that two take does no harm. */
  claimMs: number;
}

const ANAF: Pace = {
  firstCheckMs: 10_000,
  retryMs: MINUTE,
  listedWithinMs: 6 * HOUR,
  listEveryMs: 15 * MINUTE,
  claimMs: 5 * MINUTE,
};
const STAND_IN: Pace = {
  firstCheckMs: 1000,
  retryMs: 2000,
  listedWithinMs: 15_000,
  listEveryMs: 10_000,
  claimMs: 15_000,
};

export function paceOf(service: AnafService): Pace {
  return service === 'stand_in' ? STAND_IN : ANAF;
}

export function later(time: Date, ms: number): Date {
  return new Date(time.getTime() + ms);
}

/** Each wait is twice the upload's age, up to three hours, which makes 14 questions on its first day. */
export function nextCheck({ firstCheckMs }: Pace, sentAt: Date, now: Date): Date {
  return later(now, Math.min(Math.max(2 * (now.getTime() - sentAt.getTime()), firstCheckMs), 3 * HOUR));
}

export function nextTry({ retryMs }: Pace, failures: number, now: Date): Date {
  return later(now, Math.min(retryMs * 3 ** failures, HOUR));
}

export function nextDay(now: Date): Date {
  return instantOf(addDays(dayOf(now), 1), '00:10');
}

import type { StaffMember } from '@rigshop/contracts/gateway';
import type { FreeSlot } from '@rigshop/contracts/orders';
import { addDays, dayOf, instantOf, type Day } from '@rigshop/romania/calendar';
import { rows, takeTurn, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { refusePastBookingCaps } from '../checkout/client-caps';
import { readOrder } from '../db/order-store';
import { changeOrder } from '../lifecycle/change-order';
import type { Moment } from '../lifecycle/fulfilling';
import type { Decision, JobRecord, Order } from '../lifecycle/order';
import { unlessStale } from '../lifecycle/unless-stale';
import { slotsOn } from './slots';
import { asJob, onJob, stepNotAllowed } from './transitions';

const MAX_MOVES = 20;
const REMIND_AT = '10:00';

export type Booked = Pick<JobRecord, 'slot' | 'remindAt'>;

export const NO_SLOT: Booked = { slot: null, remindAt: null };

/** A job that is being moved does not stand in its own way. */
export async function freeSlots(
  sql: Sql,
  day: Day,
  minutes: number,
  moment: Moment,
  exceptJob = '',
): Promise<FreeSlot[]> {
  if (slotsOn(day, minutes, { ...moment, booked: [] }).length === 0) return [];
  const found = await rows<{ start: Date; end: Date }>(
    sql,
    `SELECT starts_at AS start, ends_at AS end FROM jobs
     WHERE starts_at >= $1 AND starts_at < $2 AND id <> $3 AND cancel_reason IS NULL`,
    [instantOf(day), instantOf(addDays(day, 1)), exceptJob],
  );
  const booked = found.map(({ start, end }) => ({ start: start.getTime(), end: end.getTime() }));
  return slotsOn(day, minutes, { ...moment, booked });
}

/** One day's bookings take turns until the caller commits, so a bench is never given twice. */
export async function takeSlot(
  sql: Sql,
  wanted: string,
  minutes: number,
  moment: Moment,
  jobId: string,
): Promise<Booked> {
  const start = new Date(wanted);
  const day = dayOf(start);
  await takeTurn(sql, `day ${day}`);
  const slot = (await freeSlots(sql, day, minutes, moment, jobId)).find(
    (each) => each.start === start.toISOString(),
  );
  if (!slot) throw new ApiError(422, 'slot_unavailable');
  if (slot.free === 0) throw new ApiError(409, 'slot_taken');

  // Someone who books on the day before needs no reminder.
  const eve = addDays(day, -1);
  return {
    slot: { start: slot.start, end: new Date(start.getTime() + minutes * 60_000).toISOString() },
    remindAt: eve > dayOf(moment.now) ? instantOf(eve, REMIND_AT).toISOString() : null,
  };
}

function moveTo(booked: Booked): Decision {
  return onJob(({ job }) => {
    if (job.slot?.start === booked.slot?.start) return null;
    if (job.state !== 'scheduled') throw stepNotAllowed(job);
    if (job.slotRevision >= MAX_MOVES)
      throw new ApiError(409, 'too_many_moves', `A booking can be moved ${MAX_MOVES} times`);
    return {
      event: 'updated',
      fields: { job: { ...job, ...booked, reminded: false, slotRevision: job.slotRevision + 1 } },
    };
  });
}

export async function moveBooking(
  sql: Sql,
  id: string,
  move: { slot: string | null; was?: object },
  moment: Moment,
  staff: StaffMember | null,
): Promise<Order> {
  const { job, client } = asJob(await readOrder(sql, id));
  const booked = move.slot === null ? NO_SLOT : await takeSlot(sql, move.slot, job.minutes, moment, id);
  if (client && !staff) await refusePastBookingCaps(sql, client, { id, hasSlot: move.slot !== null });
  return changeOrder(sql, id, unlessStale(move, moveTo(booked)), staff);
}

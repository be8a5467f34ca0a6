import type { Settings } from '@rigshop/contracts/catalog';
import type { FreeSlot } from '@rigshop/contracts/orders';
import { workshopHoursOn } from '@rigshop/contracts/workshop-hours';
import { addDays, dayOf, instantOf, type Day } from '@rigshop/romania/calendar';

const MINUTE_MS = 60_000;

/** In milliseconds since 1970. The end is not part of it. */
export interface Span {
  start: number;
  end: number;
}

export interface Diary {
  settings: Settings;
  now: Date;
  /** What is booked on that day. */
  booked: Span[];
}

function openingHours(day: Day, { settings, now }: Diary): Span | null {
  const isBookable = day >= dayOf(now) && day <= addDays(dayOf(now), settings.workshop.bookAheadDays);
  const times = isBookable ? workshopHoursOn(day, settings) : null;
  return (
    times && { start: instantOf(day, times.opens).getTime(), end: instantOf(day, times.closes).getTime() }
  );
}

/** The most jobs that run at one moment of the span. Two that follow each other share a bench. */
function busiest(booked: Span[], span: Span): number {
  const moments = [
    span.start,
    ...booked.map(({ start }) => start).filter((at) => at > span.start && at < span.end),
  ];
  return Math.max(...moments.map((at) => booked.filter(({ start, end }) => start <= at && at < end).length));
}

/** The times still to come at which a job of this length ends before closing, taken ones included. */
export function slotsOn(day: Day, minutes: number, diary: Diary): FreeSlot[] {
  const { benches, slotMinutes } = diary.settings.workshop;
  const open = openingHours(day, diary);
  if (!open) return [];
  const slots: FreeSlot[] = [];
  for (let start = open.start; start + minutes * MINUTE_MS <= open.end; start += slotMinutes * MINUTE_MS) {
    const free = Math.max(benches - busiest(diary.booked, { start, end: start + minutes * MINUTE_MS }), 0);
    if (start > diary.now.getTime()) slots.push({ start: new Date(start).toISOString(), free });
  }
  return slots;
}

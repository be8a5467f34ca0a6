import { addDays, weekdayOf, type Day } from '@rigshop/romania/calendar';

/** The Monday of the week that holds the day in an address, or today when that is no day. */
export function mondayOf(typed: string | null, today: Day): Day {
  const day = typed && /^2\d{3}-\d\d-\d\d$/.test(typed) && !Number.isNaN(Date.parse(typed)) ? typed : today;
  return addDays(day, -((weekdayOf(day) + 6) % 7));
}

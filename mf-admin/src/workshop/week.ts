import { addDays, weekdayOf, type Day } from '@rigshop/romania/calendar';
import { dayFrom } from '@rigshop/romania/read-day';

/** The Monday of the week that holds the day in an address, or today when that is no day. */
export function mondayOf(typed: string | null, today: Day): Day {
  const [, year, month, date] = /^(2\d{3})-(\d\d)-(\d\d)$/.exec(typed ?? '') ?? [];
  const day = dayFrom(year, month, date) ?? today;
  return addDays(day, -((weekdayOf(day) + 6) % 7));
}

import { isHoliday, weekdayOf, type Day } from '@rigshop/romania/calendar';
import type { Settings } from './catalog/settings';

/** Null on a day when the workshop is closed. */
export function workshopHoursOn(
  day: Day,
  { hours, workshop }: Pick<Settings, 'hours' | 'workshop'>,
): Settings['hours']['sunday'] {
  if (isHoliday(day) || workshop.closedDays.includes(day)) return null;
  return weekdayOf(day) === 0 ? hours.sunday : weekdayOf(day) === 6 ? hours.saturday : hours.weekdays;
}

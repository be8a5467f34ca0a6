import { CalendarDate, parseDate, parseDateTime } from '@internationalized/date';

/** A day in Bucharest, as `YYYY-MM-DD`. Days compare as text. */
export type Day = string;

const TIME_ZONE = 'Europe/Bucharest';
const FIXED_HOLIDAYS = [
  '01-01',
  '01-02',
  '01-06',
  '01-07',
  '01-24',
  '05-01',
  '06-01',
  '08-15',
  '11-30',
  '12-01',
  '12-25',
  '12-26',
];
/** Good Friday, Easter Monday and Whit Monday. The two Sundays are days off anyway. */
const DAYS_FROM_EASTER = [-2, 1, 50];

/** Sweden writes a day as ISO 8601 does. */
const localDay = new Intl.DateTimeFormat('sv-SE', { timeZone: TIME_ZONE, dateStyle: 'short' });

export function dayOf(instant: Date | string): Day {
  return localDay.format(new Date(instant));
}

/** The instant at which Bucharest's clocks show this time on this day. Of two, the later. */
export function instantOf(day: Day, time = '00:00'): Date {
  return parseDateTime(`${day}T${time}`).toDate(TIME_ZONE, 'later');
}

export function addDays(day: Day, days: number): Day {
  return parseDate(day).add({ days }).toString();
}

/** A day that the later month lacks becomes its last: a month after 31 January is 28 February. */
export function addMonths(day: Day, months: number): Day {
  return parseDate(day).add({ months }).toString();
}

/** From the first instant of a month, `YYYY-MM`, to its last millisecond. */
export function spanOf(month: string): [first: Date, last: Date] {
  return [instantOf(`${month}-01`), new Date(instantOf(addMonths(`${month}-01`, 1)).getTime() - 1)];
}

export function daysBetween(from: Day, to: Day): number {
  const [first, last] = [parseDate(from), parseDate(to)];
  return last.calendar.toJulianDay(last) - first.calendar.toJulianDay(first);
}

/** The Julian computus, moved to our calendar by the 13 days that hold until 2099. */
export function orthodoxEaster(year: number): Day {
  const fullMoon = (19 * (year % 19) + 15) % 30;
  const toSunday = (2 * (year % 4) + 4 * (year % 7) - fullMoon + 34) % 7;
  return new CalendarDate(year, 3, 22).add({ days: fullMoon + toSunday + 13 }).toString();
}

export function isHoliday(day: Day): boolean {
  const fromEaster = daysBetween(orthodoxEaster(Number(day.slice(0, 4))), day);
  return FIXED_HOLIDAYS.includes(day.slice(5)) || DAYS_FROM_EASTER.includes(fromEaster);
}

/** 0 is Sunday. */
export function weekdayOf(day: Day): number {
  return new Date(day).getUTCDay();
}

/** A legal term that ends on a day off ends on the next working day. */
export function rollToWorkingDay(day: Day): Day {
  return weekdayOf(day) % 6 === 0 || isHoliday(day) ? rollToWorkingDay(addDays(day, 1)) : day;
}

export function addWorkingDays(day: Day, count: number): Day {
  return count === 0 ? day : addWorkingDays(rollToWorkingDay(addDays(day, 1)), count - 1);
}

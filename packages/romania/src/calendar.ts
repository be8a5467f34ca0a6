/** A day in Bucharest, as `YYYY-MM-DD`. Days compare as text. */
export type Day = string;

const DAY_MS = 86_400_000;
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

const wallClock = new Intl.DateTimeFormat('sv-SE', {
  timeZone: 'Europe/Bucharest',
  dateStyle: 'short',
  timeStyle: 'medium',
});

export function dayOf(instant: Date | string): Day {
  return wallClock.format(new Date(instant)).slice(0, 10);
}

/** The instant at which Bucharest's clocks show this time on this day. */
export function instantOf(day: Day, time = '00:00'): Date {
  const shown = Date.parse(`${day}T${time}:00Z`);
  const offsetAt = (at: number): number => Date.parse(`${wallClock.format(at).replace(' ', 'T')}Z`) - at;
  return new Date(shown - offsetAt(shown - offsetAt(shown)));
}

export function addDays(day: Day, count: number): Day {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** A day that the later month lacks becomes its last: a month after 31 January is 28 February. */
export function addMonths(day: Day, count: number): Day {
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  const last = new Date(Date.UTC(year, month + count, 0));
  return addDays(last.toISOString().slice(0, 10), Math.min(date - last.getUTCDate(), 0));
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** The Julian computus, moved to our calendar by the 13 days that hold until 2099. */
export function orthodoxEaster(year: number): Day {
  const fullMoon = (19 * (year % 19) + 15) % 30;
  const toSunday = (2 * (year % 4) + 4 * (year % 7) - fullMoon + 34) % 7;
  return addDays(`${year}-03-22`, fullMoon + toSunday + 13);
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

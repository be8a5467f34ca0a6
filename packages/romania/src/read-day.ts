import { CalendarDate } from '@internationalized/date';
import type { Day } from './calendar';

/** The first three letters of each month's names, whole or shortened, in Romanian and English. */
const MONTHS = 'ian|jan feb mar apr mai|may iun|jun iul|jul aug sep oct noi|nov dec'
  .split(' ')
  .map((names) => names.split('|'));

/** From 1, by how a lower-case name starts. 0 for what is no month. */
export function monthNamed(name = ''): number {
  return MONTHS.findIndex((names) => names.includes(name.slice(0, 3))) + 1;
}

/** Null for a day that no calendar has. A year of two digits is of this century. */
export function dayFrom(year = '', month: string | number = '', day = ''): Day | null {
  const typed = [Number(year.padStart(4, '20')), Number(month), Number(day)] as const;
  // It takes the nearest day that there is.
  const date = new CalendarDate(...typed);
  return [date.year, date.month, date.day].join() === typed.join() ? date.toString() : null;
}

import type { StatementUpload } from '@rigshop/contracts/payments';
import { addDays, type Day } from '@rigshop/romania/calendar';
import { dayFrom, monthNamed } from '@rigshop/romania/read-day';
import { fold } from '@rigshop/romania/text';
import { fault } from './faults';

type DateOrder = NonNullable<StatementUpload['dateOrder']>;

const TIME = /(?:t|,? )\d{1,2}:\d{2}(?::\d{2}(?:[.,]\d+)?)? ?(?:[ap]m)? ?(?:z|utc|[+-]\d{2}:?\d{2})?$/;
const WEEKDAY = /^[a-z]+, /;
const YEAR_FIRST = /^(20\d\d)(?:[./-](\d{1,2})[./-](\d{1,2})|(\d\d)(\d\d))$/;
const YEAR_LAST = /^(\d{1,2})([./-]) ?(\d{1,2})\2 ?(20\d\d|\d\d)$/;
const DAY_AND_NAME = /^(\d{1,2})[ ./-]+([a-z]{3,})[ .,/-]+(20\d\d|\d\d)$/;
const NAME_AND_DAY = /^([a-z]{3,})\.? (\d{1,2}),? (20\d\d)$/;
/** A spreadsheet's count of days, from 2009 to 2064. */
const SERIAL = /^([45]\d{4})(?:[.,]\d+)?$/;
const SERIAL_ZERO = '1899-12-30';

/** What a text means when days come first, and when months do. The time of day is dropped, as printed. */
function readingsOf(typed: string): Record<DateOrder, Day | null> {
  const text = fold(typed.slice(0, 60)).replace(/^'/, '').replace(WEEKDAY, '').replace(TIME, '');
  const [, first, mark, second, year] = YEAR_LAST.exec(text) ?? [];
  // No country writes the month first with dots.
  if (mark && mark !== '.') return { dmy: dayFrom(year, second, first), mdy: dayFrom(year, first, second) };

  const [iso, named, american, serial] = [YEAR_FIRST, DAY_AND_NAME, NAME_AND_DAY, SERIAL].map((form) =>
    form.exec(text),
  );
  const day =
    (mark ? dayFrom(year, second, first) : null) ??
    (iso && dayFrom(iso[1], iso[2] ?? iso[4], iso[3] ?? iso[5])) ??
    (named && dayFrom(named[3], monthNamed(named[2]), named[1])) ??
    (american && dayFrom(american[3], monthNamed(american[1]), american[2])) ??
    (serial && addDays(SERIAL_ZERO, Number(serial[1]))) ??
    null;
  return { dmy: day, mdy: day };
}

export function isDate(typed: string): boolean {
  const { dmy, mdy } = readingsOf(typed);
  return dmy !== null || mdy !== null;
}

/** The banks that we know write `01/02/2027`, day first. `1/2/2027` is their file as an American Excel saves it. */
function orderOfKnownBank(dates: { value: string }[]): DateOrder {
  return dates.some(({ value }) => /^(\d\/\d\d?|\d\d\/\d)\/|[ap]m$/i.test(value)) ? 'mdy' : 'dmy';
}

/** A file has one order of day and month. Unless it is given, one of the dates proves it, or else the bank does. */
export function readDays(
  dates: { line: number; value: string }[],
  { given, isKnownBank }: { given: DateOrder | undefined; isKnownBank: boolean },
): Day[] {
  const readings = dates.map((date) => ({ ...date, ...readingsOf(date.value) }));
  const proof = readings.find(({ dmy, mdy }) => !dmy !== !mdy);
  const proven = proof && (proof.dmy ? 'dmy' : 'mdy');
  const order = given ?? proven ?? (isKnownBank ? orderOfKnownBank(dates) : undefined);
  return readings.map((reading) => {
    if (!order && reading.dmy !== reading.mdy) throw fault('ambiguous_date', reading);
    const day = reading[order ?? 'dmy'];
    if (!day) throw fault('bad_date', reading);
    return day;
  });
}

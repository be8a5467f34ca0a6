import { monthNamed } from '@rigshop/romania/read-day';

/**
 * A spreadsheet that opens a CSV takes some codes for numbers or dates, and saves them changed: `00457` as `457`,
 * `1.10` as `1,1`, and `11-03` as `11.mar`, `3-Nov` or `11.03.2027`.
 */

/** Past these, it writes zeros. */
const KEPT_DIGITS = 15;

function numberKeys(code: string): string[] {
  const [, whole, fraction = ''] = /^\+?(\d+)(?:[.,](\d+))?$/.exec(code) ?? [];
  if (whole === undefined) return [];
  const digits = whole.replace(/^0+/, '');
  const kept = digits.slice(0, KEPT_DIGITS).padEnd(digits.length, '0');
  return [`${kept}.${fraction.replace(/0+$/, '')}`];
}

/** The day, month and year that a code could be, in any order, and whether it is written as only a date is. */
function datePartsOf(code: string): { parts: number[]; isDate: boolean } {
  const typed = code
    .toLowerCase()
    .replace(/\.$/, '')
    .split(/[-./ ]+/);
  const months = typed.map((part) => (/^...t?$/.test(part) ? monthNamed(part) : 0));
  const parts = typed.map(
    (part, at) => months[at] || (/^(\d\d?|(19|20)\d\d)$/.test(part) ? Number(part) % 100 : NaN),
  );
  if (![2, 3].includes(parts.length) || parts.some(Number.isNaN)) return { parts: [], isDate: false };
  return { parts, isDate: months.some(Boolean) || (parts.length === 3 && /\d{4}/.test(code)) };
}

/** Each two of its parts, since a spreadsheet adds the year or the day that a code lacks, or leaves one out. */
function pairsOf(parts: number[]): string[] {
  return parts.flatMap((one, at) =>
    parts.slice(at + 1).map((other) => `${Math.min(one, other)}/${Math.max(one, other)}`),
  );
}

/** Two codes that a spreadsheet could have made of each other share one of these. */
export function spreadsheetKeys(code: string): string[] {
  return [...numberKeys(code), ...pairsOf(datePartsOf(code).parts)];
}

/** Whether `saved` is what a spreadsheet could have made of `code`. */
export function isChangedForm(saved: string, code: string): boolean {
  const [number] = numberKeys(saved);
  if (number && number === numberKeys(code)[0])
    return saved !== code && saved.replace(',', '.') === number.replace(/^\./, '0.').replace(/\.$/, '');
  const [date, typed] = [datePartsOf(saved), datePartsOf(code)];
  const [fewer = [], more = []] = [date.parts, typed.parts]
    .map(pairsOf)
    .toSorted((a, b) => a.length - b.length);
  return saved !== code && date.isDate && fewer.length > 0 && fewer.every((pair) => more.includes(pair));
}

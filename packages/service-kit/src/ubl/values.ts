import { day } from '@rigshop/contracts/wire';
import type { Bani } from '@rigshop/money';
import type { Day } from '@rigshop/romania/calendar';
import { ApiError } from '../errors';
import { textAt, type XmlElement } from '../read-xml';

/** Hundredths of the invoice's currency. They are added and shared out as bani are. */
export type Cents = Bani;

/** A credit note states its amounts as positive, and they count as negative. */
export type Sign = 1 | -1;

const DECIMAL = /^(?<sign>[+-]?)(?=\.?\d)0{0,20}(?<whole>\d{0,11})(?:\.(?<fraction>\d{0,40}))?$/;

export function incomplete(element: string): ApiError {
  return new ApiError(422, 'invoice_incomplete', `The invoice's ${element} is missing or cannot be read`, {
    element,
  });
}

export function required<Value>(value: Value | null | undefined, element: string): Value {
  if (value === null || value === undefined) throw incomplete(element);
  return value;
}

/** Never minus zero. */
export function signed<Value extends number>(value: Value, sign: Sign): Value {
  return (value * sign + 0) as Value;
}

/** A figure that is there and is no number refuses the invoice: to skip it would change a sum unseen. */
function decimalAt(from: XmlElement | undefined, path: string): Record<string, string | undefined> | null {
  const text = textAt(from, path);
  return text === null ? null : required(DECIMAL.exec(text)?.groups, path);
}

export function numberAt(from: XmlElement | undefined, path: string): number | null {
  const parts = decimalAt(from, path);
  return parts && Number(`${parts.sign}0${parts.whole}.${parts.fraction ?? ''}`) + 0;
}

/** Rounded from its digits, since 1.005 has no exact binary form. */
export function centsAt(from: XmlElement | undefined, path: string, sign: Sign): Cents | null {
  const parts = decimalAt(from, path);
  if (!parts) return null;
  const thousandths = Number(`${parts.whole}${(parts.fraction ?? '').padEnd(3, '0').slice(0, 3)}`);
  return signed(signed(Math.round(thousandths / 10) as Cents, parts.sign === '-' ? -1 : 1), sign);
}

/** XML allows a time zone after a date. */
export function dayAt(from: XmlElement | undefined, ...paths: string[]): Day | null {
  const written = /^(2\d{3}-\d\d-\d\d)(?!\d)/.exec(textAt(from, ...paths) ?? '')?.[1];
  return day.safeParse(written).data ?? null;
}

export interface VatRate {
  vatCategory: string;
  vatPercent: number;
}

export function vatRateAt(from: XmlElement, path: string): VatRate {
  const vatPercent = numberAt(from, `${path}/Percent`) ?? 0;
  return { vatCategory: textAt(from, `${path}/ID`)?.toUpperCase() ?? (vatPercent ? 'S' : 'O'), vatPercent };
}

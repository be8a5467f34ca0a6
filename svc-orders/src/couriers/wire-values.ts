import { toBani, type Bani } from '@rigshop/money';
import { instantOf, type Day } from '@rigshop/romania/calendar';
import { dayFrom } from '@rigshop/romania/read-day';
import { visible } from '@rigshop/romania/text';
import { z } from 'zod';

const YEAR_FIRST = /^(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)(?!\d)/;
const DAY_FIRST = /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})(?!\d)/;
const TIME =
  /[T ](?<time>(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d)?)(?:\.\d+)?(?<zone>Z|[+-](?:0\d|1[0-4]):?[0-5]\d)?$/;

/** `2027-01-31` or `31.01.2027`, with or without a time. Slashes do not say which number is the month. */
export function readDay(written: string): Day | null {
  const parts = (YEAR_FIRST.exec(written) ?? DAY_FIRST.exec(written))?.groups;
  return parts ? dayFrom(parts.year, parts.month, parts.day) : null;
}

/** A time with no zone is Bucharest's. */
export function readInstant(written: string): Date | null {
  const day = readDay(written);
  const { time, zone } = TIME.exec(written)?.groups ?? {};
  if (!day || !time) return null;
  return zone ? new Date(`${day}T${time}${zone.replace(/(\d\d):?(\d\d)/, '$1:$2')}`) : instantOf(day, time);
}

/** A sum in lei, as a JSON number or as one in quotes. */
export const amount = z
  .union([z.number(), z.string().regex(/^-?\d+(\.\d\d?)?$/)])
  .transform((lei): Bani => toBani(Number(lei)));

/** An AWB that came with no price, or a price of nothing, is made all the same. */
export const price = amount
  .refine((bani) => bani > 0)
  .nullable()
  .catch(null);

/** Neither courier's lists have diacritics, and their labels garble them. */
export function plain(typed: string): string {
  return visible(typed).normalize('NFD').replace(/\p{M}/gu, '').replace(/\s+/g, ' ').trim();
}

/** Rounded up to ten grams. */
export function kilograms(grams: number): number {
  return Math.max(1, Math.ceil(grams / 10)) / 100;
}

export function centimetres([length, width, height]: [number, number, number]): object {
  return { length: Math.ceil(length), width: Math.ceil(width), height: Math.ceil(height) };
}

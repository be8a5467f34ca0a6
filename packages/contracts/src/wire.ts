import type { Bani } from '@rigshop/money';
import { visible } from '@rigshop/romania/text';
import { z } from 'zod';

export const language = z.enum(['ro', 'en']);
export type Language = z.infer<typeof language>;

export const localized = z.object({ ro: z.string(), en: z.string() });
export type Localized = z.infer<typeof localized>;

export const errorReply = z.object({
  code: z.string().describe('Stable; front ends translate it'),
  message: z.string(),
  fields: z.record(z.string(), z.string()).optional().describe('What is wrong, by the path of the field'),
});
export type ErrorReply = z.infer<typeof errorReply>;

/** Marks a list of names that later versions add to, so that a new one is no breaking change. */
export function growing<Schema extends z.ZodEnum>(names: Schema): Schema {
  return names.meta({ 'x-grows': true });
}

export const MAX_BODY_BYTES = 256 * 1024;

export const instant = z.iso.datetime();
export const day = z.iso.date('Expected a day such as 2027-01-31');
export const nearDay = day.regex(/^2/, 'Expected a day in this millennium');
export const bani = z.int().describe('Bani') as z.ZodType as z.ZodType<Bani, number>;
export const ron = z.number().describe('RON, with at most two decimals');

/** Every typed text starts here, so no rule ever sees the invisible marks of a paste. */
export function text(maxLength: number): z.ZodString {
  return z.string().overwrite(visible).trim().max(maxLength);
}

/** A text that belongs on one line of a page, a mail header or an invoice. */
export function line(maxLength: number): z.ZodString {
  return text(maxLength).overwrite((value) => value.replace(/[\s\p{Cc}]+/gu, ' ').trim());
}

export const email = line(100).toLowerCase().check(z.email('Please enter a valid email address.'));

/** Safe in a link or as an image's source: never `javascript:`, and never another host in disguise. */
export const webAddress = text(500).regex(
  /^(https?:\/\/|\/(?![/\\]))\S+$/,
  'Expected a web address, or a path on this shop',
);

/** A number, also when it is sent as a string such as `"12"` or `"4999.50"`. */
export function numeric(schema: z.ZodNumber): z.ZodType<number, number | string> {
  const digits = z.string().regex(/^-?\d+(\.\d{1,2})?$/, 'Expected a number such as 12 or 4999.50');
  return z.union([z.number(), digits.transform(Number)], 'Expected a number').pipe(schema);
}

export const ronInput = z
  .number()
  .min(0)
  .max(10_000_000)
  .refine((value) => Number(value.toFixed(2)) === value, 'An amount has at most two decimals');

export const rowId = numeric(z.int().min(1).max(2_147_483_647));

/** Forms and links send `?category=` for 'any'. */
export function unlessBlank<Schema extends z.ZodType>(schema: Schema): z.ZodPreprocess<Schema> {
  return z.preprocess((value) => (value === '' || value === null ? undefined : value), schema);
}

/** Every list takes these, and answers with an array and `X-Total-Count`. */
export const paging = z.object({
  limit: unlessBlank(numeric(z.int().min(1).max(200)).default(50)),
  offset: unlessBlank(numeric(z.int().min(0).max(1_000_000)).default(0)),
});
export type Paging = z.infer<typeof paging>;

export const monthParams = z.object({
  month: z.string().regex(/^2\d{3}-(0[1-9]|1[0-2])$/, 'Expected a month such as 2027-01'),
});

export const orderParams = z.object({ orderId: z.string().describe('The eight-digit order number') });

/** A wrong e-mail and an unknown number get the same 404, and the gateway throttles those. */
export const orderLookup = z.object({
  orderNumber: z
    .union([line(40), z.int().transform(String)], 'Please enter both order number and email address')
    .transform((typed) => typed.replace(/[#\s]/g, '').toUpperCase())
    .pipe(z.string().min(1, 'Please enter both order number and email address')),
  email: line(100).toLowerCase().min(1, 'Please enter both order number and email address'),
});
export type OrderLookup = z.infer<typeof orderLookup>;

export const idempotencyHeaders = z.object({
  'idempotency-key': z
    .string()
    .regex(/^[ -~]{1,200}$/, 'An Idempotency-Key is 1 to 200 ASCII characters')
    .optional()
    .describe('A repeat with the same key and body has no second effect'),
});

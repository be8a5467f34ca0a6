import { z } from 'zod';
import { refusingMisspelt } from '../misspelt-fields';
import { route, routesOf } from '../route';
import { was } from '../was';
import { day, instant, line, numeric, paging, ron, ronInput, text, unlessBlank } from '../wire';

/** As people type it: letter case, spaces and diacritics do not matter. */
export const typedCouponCode = line(40).overwrite((typed) =>
  typed
    .normalize('NFKD')
    .replace(/[\p{M}\s]/gu, '')
    .toUpperCase(),
);

export const couponProblem = z.enum([
  'coupon_unknown',
  'coupon_not_started',
  'coupon_expired',
  'coupon_used_up',
  'coupon_below_minimum',
]);
export type CouponProblem = z.infer<typeof couponProblem>;

const couponKind = z.enum(['percent', 'amount']);

const couponTerms = z.object({
  kind: couponKind,
  value: numeric(ronInput.positive()).describe('Percent, or RON'),
  minimum: numeric(ronInput).describe('Of the products, in RON'),
  startsOn: unlessBlank(day.nullable().default(null)).describe('Its first day in Bucharest'),
  endsOn: unlessBlank(day.nullable().default(null)).describe('Its last day in Bucharest'),
  usageLimit: unlessBlank(numeric(z.int().min(1).max(1_000_000)).nullable().default(null)),
  active: z.boolean(),
});

const newCoupon = couponTerms.extend({
  code: typedCouponCode.regex(/^[A-Z0-9_-]{3,40}$/, 'A code is 3 to 40 letters, digits or dashes'),
  minimum: couponTerms.shape.minimum.default(0),
  active: z.boolean().default(true),
});
export type NewCoupon = z.infer<typeof newCoupon>;

const couponChange = z
  .strictObject({
    ...couponTerms.shape,
    startsOn: day.nullable(),
    endsOn: day.nullable(),
    usageLimit: numeric(z.int().min(1).max(1_000_000)).nullable(),
    was,
  })
  .partial();
export type CouponChange = z.infer<typeof couponChange>;

export const coupon = z.object({
  code: z.string(),
  kind: couponKind,
  value: z.number().describe('Percent, or RON'),
  minimum: ron,
  startsOn: day.nullable(),
  endsOn: day.nullable(),
  usageLimit: z.int().nullable(),
  used: z.int().describe('A cancelled order gives its use back'),
  active: z.boolean(),
  state: z.enum(['off', 'expired', 'used_up', 'not_started', 'valid']).describe('Today, in Bucharest'),
  createdAt: instant,
});
export type Coupon = z.infer<typeof coupon>;

export const couponRoutes = routesOf('orders', ['coupons'], {
  list: route('GET /api/admin/coupons', {
    permission: 'coupons.read',
    summary: 'List coupons, newest first',
    query: paging.extend({ search: text(200).default('') }),
    reply: z.array(coupon),
  }),
  create: route('POST /api/admin/coupons', {
    permission: 'coupons.edit',
    summary: 'Create a coupon',
    body: refusingMisspelt(newCoupon),
    status: 201,
    reply: coupon,
  }),
  change: route('PATCH /api/admin/coupons/:code', {
    permission: 'coupons.edit',
    summary: "Change a coupon's terms, or switch it off. Orders keep the discount that they got",
    params: z.object({ code: typedCouponCode }),
    body: couponChange,
    reply: coupon,
  }),
});

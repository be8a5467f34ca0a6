import type { PricedLine } from '@rigshop/contracts/catalog';
import { en } from '@rigshop/contracts/error-texts';
import { isAgreed, listTotal } from '@rigshop/contracts/order-rules';
import type { Coupon, CouponProblem } from '@rigshop/contracts/orders';
import { least, percentOf, sum, toBani, type Bani } from '@rigshop/money';
import { dayOf } from '@rigshop/romania/calendar';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { Coupons, type CouponRow } from '../db/schema';
import type { CouponTerms } from '../lifecycle/order';

type Priced = Pick<PricedLine, 'type' | 'unitPrice' | 'listPrice' | 'quantity'>;

export interface TriedCoupon {
  terms: CouponTerms | null;
  code: string;
  problem: CouponProblem | null;
  minimum: Bani;
  discount: Bani;
}

export function couponRefused(problem: CouponProblem): ApiError {
  return new ApiError(409, problem, en[problem], { couponCode: en[problem] });
}

export function stateOf(
  { active, startsOn, endsOn, used, usageLimit }: CouponRow,
  now: Date,
): Coupon['state'] {
  const today = dayOf(now);
  if (!active) return 'off';
  if (today > (endsOn ?? today)) return 'expired';
  if (used >= (usageLimit ?? Infinity)) return 'used_up';
  return today < (startsOn ?? today) ? 'not_started' : 'valid';
}

/** To a buyer, one that is switched off does not exist. */
function problemWith(coupon: CouponRow, subtotal: Bani, now: Date): CouponProblem | null {
  const state = stateOf(coupon, now);
  if (state === 'valid') return subtotal < coupon.minimum ? 'coupon_below_minimum' : null;
  return state === 'off' ? 'coupon_unknown' : `coupon_${state}`;
}

/** What a coupon can lower: neither the delivery, nor a price that staff have set. */
export function couponBase(line: Priced): Bani {
  return isAgreed(line) ? 0 : listTotal(line);
}

export function worthOf({ kind, hundredths, minimum }: CouponTerms, lines: Priced[]): Bani {
  if (sum(lines.map(listTotal)) < minimum) return 0;
  const base = sum(lines.map(couponBase));
  return least(kind === 'percent' ? percentOf(base, hundredths / 100) : toBani(hundredths / 100), base);
}

export function applyCoupon(coupon: CouponRow, lines: Priced[], now: Date): TriedCoupon {
  const { code, kind, hundredths, minimum } = coupon;
  const problem = problemWith(coupon, sum(lines.map(listTotal)), now);
  const terms = { kind, hundredths, minimum };
  return { code, problem, minimum, terms, discount: problem ? 0 : worthOf(terms, lines) };
}

export async function tryCoupon(sql: Sql, code: string, lines: Priced[], now: Date): Promise<TriedCoupon> {
  const coupon = await sql.findOneBy(Coupons, { code, active: true });
  return coupon
    ? applyCoupon(coupon, lines, now)
    : { code, problem: 'coupon_unknown', minimum: 0, terms: null, discount: 0 };
}

/** In the order's transaction, so the last use goes to exactly one buyer. */
export async function redeemCoupon(sql: Sql, code: string): Promise<void> {
  const taken = await rows(
    sql,
    'UPDATE coupons SET used = used + 1 WHERE code = $1 AND (usage_limit IS NULL OR used < usage_limit) RETURNING code',
    [code],
  );
  if (taken.length === 0) throw couponRefused('coupon_used_up');
}

/** A cancelled order gives its use back. A reopened one takes it again, even past the limit: its price is agreed. */
export async function adjustUses(sql: Sql, code: string, by: 1 | -1): Promise<void> {
  await sql.increment(Coupons, { code }, 'used', by);
}

import { en } from '@rigshop/contracts/error-texts';
import type { Coupon, CouponProblem } from '@rigshop/contracts/orders';
import { least, percentOf, toBani, type Bani } from '@rigshop/money';
import { dayOf } from '@rigshop/romania/calendar';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { Coupons, type CouponRow } from '../db/schema';

export interface TriedCoupon {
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

/** A coupon takes nothing off the delivery, and never more than the products cost. */
export function applyCoupon(coupon: CouponRow, subtotal: Bani, now: Date): TriedCoupon {
  const { code, kind, hundredths, minimum } = coupon;
  const problem = problemWith(coupon, subtotal, now);
  const worth = kind === 'percent' ? percentOf(subtotal, hundredths / 100) : toBani(hundredths / 100);
  return { code, problem, minimum, discount: problem ? 0 : least(worth, subtotal) };
}

export async function tryCoupon(sql: Sql, code: string, subtotal: Bani, now: Date): Promise<TriedCoupon> {
  const coupon = await sql.findOneBy(Coupons, { code, active: true });
  return coupon
    ? applyCoupon(coupon, subtotal, now)
    : { code, problem: 'coupon_unknown', minimum: 0, discount: 0 };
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

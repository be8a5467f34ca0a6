import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Coupon, CouponChange, NewCoupon } from '@rigshop/contracts/orders';
import { toBani, toRon } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError, invalid, notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { refuseStale } from '@rigshop/service-kit/stale';
import { Coupons, type CouponRow } from '../db/schema';
import { stateOf } from './redeem';

export function toCoupon(row: CouponRow, now: Date): Coupon {
  const amounts = { value: row.hundredths / 100, minimum: toRon(row.minimum) };
  return { ...row, ...amounts, state: stateOf(row, now), createdAt: row.createdAt.toISOString() };
}

function toRow({ value, minimum, createdAt, ...coupon }: Omit<Coupon, 'state'>): CouponRow {
  if (coupon.kind === 'percent' && value > 100) throw invalid({ value: 'A percent is at most 100' });
  if (coupon.startsOn && coupon.endsOn && coupon.endsOn < coupon.startsOn)
    throw invalid({ endsOn: 'The coupon would end before it starts' });
  return { ...coupon, hundredths: toBani(value), minimum: toBani(minimum), createdAt: new Date(createdAt) };
}

export async function createCoupon(
  sql: Sql,
  given: NewCoupon,
  staff: StaffMember,
  now: Date,
): Promise<Coupon> {
  const row = toRow({ ...given, used: 0, createdAt: now.toISOString() });
  const insert = sql.createQueryBuilder().insert().into(Coupons).values(row);
  const inserted = (await insert.orIgnore().returning('code').execute()).raw as unknown[];
  if (inserted.length === 0) throw new ApiError(409, 'coupon_code_taken');
  await audit(sql, staff, 'coupon.create', row.code, given);
  return toCoupon(row, now);
}

export async function changeCoupon(
  sql: Sql,
  code: string,
  { was, ...change }: CouponChange,
  staff: StaffMember,
  now: Date,
): Promise<Coupon> {
  const row = await sql.findOne(Coupons, { where: { code }, lock: { mode: 'for_no_key_update' } });
  if (!row) throw notFound('Coupon');
  const { state: _state, ...known } = toCoupon(row, now);
  refuseStale(known, { change, was });
  const changed = toRow({ ...known, ...change });
  await sql.update(Coupons, { code }, changed);
  await audit(sql, staff, 'coupon.change', code, change);
  return toCoupon(changed, now);
}

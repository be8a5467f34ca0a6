import type { Measure } from '@rigshop/contracts/couriers';
import type { OrderDetails } from '@rigshop/contracts/orders';
import type { Bani } from '@rigshop/money';
import { values, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { findLocker } from './find-place';
import { fitsLocker, takesRamburs } from './locker-rules';
import type { LockerRow } from './tables';

/** What is asked of a locker, as far as that is known yet. */
interface Parcel {
  box?: Measure;
  ramburs?: Bani;
}

export function refuseUnfit(locker: LockerRow, { box, ramburs = 0 }: Parcel): void {
  if (box && !fitsLocker(locker.courier, box)) throw new ApiError(422, 'locker_too_small');
  if (!takesRamburs(locker, ramburs)) throw new ApiError(422, 'locker_takes_no_ramburs');
}

export async function requireLocker(sql: Sql, id: string): Promise<LockerRow> {
  const locker = await findLocker(sql, id);
  if (!locker) throw new ApiError(422, 'locker_unknown');
  return locker;
}

/** An order keeps its own copy of the locker, which outlasts the courier's list. */
export function toDestination({
  id,
  courier,
  name,
  address,
}: LockerRow): Pick<OrderDetails, 'locker' | 'shippingAddress'> {
  return { locker: { id, courier, name }, shippingAddress: address };
}

/** The details that send an order to this locker. One that is unknown, or cannot take the parcel, is refused. */
export async function chooseLocker(
  sql: Sql,
  id: string,
  parcel: Parcel = {},
): Promise<Pick<OrderDetails, 'locker' | 'shippingAddress'>> {
  const locker = await requireLocker(sql, id);
  refuseUnfit(locker, parcel);
  return toDestination(locker);
}

/** As its courier lists it today. */
export async function findLockerOfOrder(sql: Sql, orderId: string): Promise<LockerRow | null> {
  const [id] = await values<string | null>(
    sql,
    `SELECT details #>> '{locker,id}' FROM orders WHERE id = $1`,
    [orderId],
  );
  return id ? findLocker(sql, id) : null;
}

import { COURIER_NAMES, COURIERS, type CourierName } from '@rigshop/contracts/couriers';
import type { StaffMember } from '@rigshop/contracts/gateway';
import type { CourierDesk, NewPickup } from '@rigshop/contracts/orders';
import { sum } from '@rigshop/money';
import { dayOf, instantOf } from '@rigshop/romania/calendar';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError, invalid, notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import type { Dependencies } from '../dependencies';
import type { AwbRecord } from '../lifecycle/order';
import { connectedCourier, refuse } from './ask-courier';
import { largestOf } from './measure-box';
import { countWaiting, WAITING } from './waiting-parcels';

/** What waits for each courier, and the next pickup whose time has not passed. */
export async function courierDesks(sql: Sql, now: Date): Promise<CourierDesk[]> {
  const counts = await countWaiting(sql);
  const ordered = await rows<NewPickup & { courier: CourierName }>(
    sql,
    `SELECT courier, day, from_time AS "from", to_time AS "to" FROM courier_pickups
     WHERE number IS NOT NULL AND day >= $1 ORDER BY day`,
    [dayOf(now)],
  );
  return COURIER_NAMES.map((courier) => {
    const { waiting = 0, unprinted = 0 } = counts.find((each) => each.courier === courier) ?? {};
    const pickup =
      ordered.find((each) => each.courier === courier && instantOf(each.day, each.to) > now) ?? null;
    const needsPickup = COURIERS[courier].needsPickupOrder && waiting > 0 && !pickup;
    return { courier, waiting, unprinted, needsPickup, pickup };
  });
}

/** A courier takes one order a day, so one whose reply was lost can be sent again: it is then refused, not doubled. */
export async function orderPickup(
  dependencies: Dependencies,
  name: CourierName,
  pickup: NewPickup,
  staff: StaffMember,
): Promise<void> {
  const { database, now } = dependencies;
  const { day, from, to } = pickup;
  const courier = connectedCourier(dependencies, name);
  if (!courier.orderPickup) throw notFound('Pickup order');
  if (from >= to || instantOf(day, to) <= now())
    throw invalid({ to: 'The pickup must end after it starts, and later than now' });
  const parcels = await rows<Pick<AwbRecord, 'box'>>(
    database.manager,
    `SELECT box FROM ${WAITING} AND courier = $1`,
    [name],
  );
  if (parcels.length === 0) throw new ApiError(409, 'no_parcels_waiting');

  const ours = await rows(
    database.manager,
    `INSERT INTO courier_pickups AS known VALUES ($1, $2, $3, $4, $5) ON CONFLICT (courier, day)
     DO UPDATE SET from_time = $3, to_time = $4, asked_at = $5
     WHERE known.number IS NULL AND known.asked_at < $5::timestamptz - interval '1 minute' RETURNING day`,
    [name, day, from, to, now()],
  );
  if (ours.length === 0) throw new ApiError(409, 'pickup_ordered');
  const load = {
    boxes: sum(parcels.map(({ box }) => box.boxes)),
    grams: sum(parcels.map(({ box }) => box.grams)),
    sides: largestOf(parcels.map(({ box }) => box)),
  };
  const where = 'WHERE courier = $1 AND day = $2';
  const number = await courier.orderPickup({ ...pickup, ...load }).catch(async (error: unknown) => {
    await database.query(`DELETE FROM courier_pickups ${where}`, [name, day]);
    return refuse(error);
  });
  await database.transaction(async (sql) => {
    await sql.query(`UPDATE courier_pickups SET number = $3 ${where}`, [name, day, number]);
    await audit(sql, staff, 'courier.order-pickup', name, { ...pickup, boxes: load.boxes });
  });
}

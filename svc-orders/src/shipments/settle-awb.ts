import type { StaffMember } from '@rigshop/contracts/gateway';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { CourierError, type Courier, type MadeAwb } from '../couriers/courier';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { changeOrder } from '../lifecycle/change-order';
import type { AwbRecord, Decision, Order } from '../lifecycle/order';
import { connectedCourier, toRefusal } from './ask-courier';
import {
  askToCancel,
  recordCancelled,
  recordMade,
  recordNotCancelled,
  recordNotMade,
  recordUnwanted,
  referenceOf,
} from './awb-steps';

/** Longer than a login, the account's look-ups and the call itself can take. Past it, its process has died. */
const CALL_MS = 60_000;
/** How long a call that was cut off may still take effect. */
const LATE_MS = 5 * 60_000;

function ageOf({ createdAt }: AwbRecord, now: Date): number {
  return now.getTime() - Date.parse(createdAt);
}

export function isInFlight(awb: AwbRecord, now: Date): boolean {
  return !awb.isUnsure && ageOf(awb, now) < CALL_MS;
}

export function record(
  { database, catalog }: Dependencies,
  orderId: string,
  decide: Decision,
  staff: StaffMember | null = null,
): Promise<Order> {
  return database.transaction((sql) => changeOrder(sql, orderId, decide, staff, catalog));
}

function awbIn({ awbs }: Order, id: string): AwbRecord {
  const awb = awbs.find((each) => each.id === id);
  if (!awb) throw notFound('AWB');
  return awb;
}

export async function findAwb(sql: Sql, id: string): Promise<{ orderId: string; awb: AwbRecord }> {
  const [found] = await rows<{ orderId: string }>(
    sql,
    'SELECT order_id AS "orderId" FROM awbs WHERE id = $1',
    [id],
  );
  if (!found) throw notFound('AWB');
  return { ...found, awb: awbIn(await readOrder(sql, found.orderId), id) };
}

export function lookFor(courier: Courier, orderId: string, awb: AwbRecord): Promise<MadeAwb | null> {
  return courier.findAwb(referenceOf(orderId, awb.id), new Date(awb.createdAt));
}

/** Gives the order what the courier made. One that the order no longer wants is left to be cancelled. */
export async function adopt(
  dependencies: Dependencies,
  orderId: string,
  id: string,
  made: MadeAwb,
  staff: StaffMember | null,
): Promise<AwbRecord> {
  const order = await record(dependencies, orderId, recordMade(id, made, dependencies.now()), staff).catch(
    (error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
      return record(dependencies, orderId, recordUnwanted(id, made));
    },
  );
  return awbIn(order, id);
}

/** A courier's refusal leaves the AWB standing. After any other failure it is still to be cancelled. */
async function finishCancelling(
  dependencies: Dependencies,
  orderId: string,
  { id, courier, number, state }: AwbRecord,
  staff: StaffMember | null,
): Promise<void> {
  if (state !== 'cancelling' || number === null) return;
  try {
    await connectedCourier(dependencies, courier).cancelAwb(number);
  } catch (error) {
    if (error instanceof CourierError && error.fault === 'refused')
      await record(dependencies, orderId, recordNotCancelled(id));
    throw error;
  }
  await record(dependencies, orderId, recordCancelled(id, dependencies.now()), staff);
}

export async function cancelAwb(dependencies: Dependencies, id: string, staff: StaffMember): Promise<void> {
  const { orderId, awb } = await findAwb(dependencies.database.manager, id);
  connectedCourier(dependencies, awb.courier);
  const order = await record(dependencies, orderId, askToCancel(id), staff);
  await finishCancelling(dependencies, orderId, awbIn(order, id), staff).catch((error: unknown) => {
    if (!(error instanceof CourierError) || error.fault === 'keys') throw toRefusal(error);
    throw error.fault === 'refused' ? new ApiError(409, 'awb_collected') : new ApiError(503, 'awb_unsure');
  });
}

/** Finishes an AWB whose making or cancelling got no clear answer. It never makes one: nobody would be there to print it. */
export async function settleAwb(dependencies: Dependencies, id: string): Promise<void> {
  const { orderId, awb } = await findAwb(dependencies.database.manager, id);
  if (awb.number !== null) return finishCancelling(dependencies, orderId, awb, null);
  if (isInFlight(awb, dependencies.now())) return;
  const made = await lookFor(connectedCourier(dependencies, awb.courier), orderId, awb);
  if (made)
    await finishCancelling(dependencies, orderId, await adopt(dependencies, orderId, id, made, null), null);
  else if (ageOf(awb, dependencies.now()) > LATE_MS) await record(dependencies, orderId, recordNotMade(id));
}

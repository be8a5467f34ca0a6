import type { StaffMember } from '@rigshop/contracts/gateway';
import type { MadeShipment, NewShipment } from '@rigshop/contracts/orders';
import { ApiError } from '@rigshop/service-kit/errors';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { randomUUID } from 'node:crypto';
import { awaitOutcome } from '../checkout/open-checkout';
import { CourierError, type Consignment, type Courier } from '../couriers/courier';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import type { AwbRecord, Decision, Order } from '../lifecycle/order';
import { markListsDue } from '../places/refresh-lists';
import { connectedCourier, refuse, toRefusal } from './ask-courier';
import { isUncollected, shipmentOf } from './awb-state';
import { recordNotMade, recordUnsure, referenceOf, type Opening } from './awb-steps';
import { adopt, isInFlight, lookFor, record } from './settle-awb';

export interface AwbRequest {
  orderId: string;
  staff: StaffMember;
  key: string | undefined;
  body: Pick<NewShipment, 'courier' | 'lines'>;
  /** Adds the AWB to the order, or refuses. */
  ask(opening: Opening): Decision;
  describe(order: Order, reference: string): Promise<Consignment>;
}

/** It still does what was asked: a request that names no lines is for all that is left. */
function stillAnswers(order: Order, awb: AwbRecord, { lines }: AwbRequest['body']): boolean {
  if (awb.purpose !== 'delivery') return isUncollected(awb);
  const shipment = shipmentOf(order, awb);
  return !!shipment && shipment.state !== 'refused' && (!!lines || order.unsent.length === 0);
}

/** With no key, the same request is a repeat for as long as its first answer stands. */
function earlierAnswer(order: Order, request: string, { key, body }: AwbRequest): AwbRecord | undefined {
  const made = order.awbs.filter(({ state }) => state === 'made');
  const same = made.filter((awb) => awb.request === request);
  if (key === undefined) return same.findLast((awb) => stillAnswers(order, awb, body));
  if (same.length === 0 && made.some((awb) => awb.request.startsWith(fingerprint(key)))) throw keyReused();
  return same.at(-1);
}

function toMade({ id, state, number }: AwbRecord): MadeShipment {
  if (state !== 'made' || number === null) throw new ApiError(409, 'awb_overtaken');
  return { id, awb: number };
}

/** After a lost reply it asks, and never sends again. */
async function send(
  dependencies: Dependencies,
  courier: Courier,
  { orderId, staff }: AwbRequest,
  awb: AwbRecord,
  consignment: Consignment,
): Promise<AwbRecord> {
  const made = await courier.makeAwb(consignment).catch((error: unknown) => {
    if (error instanceof CourierError) return error;
    throw error;
  });
  if (!(made instanceof CourierError)) return adopt(dependencies, orderId, awb.id, made, staff);

  // It may have closed since the list was read, and other orders may be going there too.
  if (made.fields.locker) await markListsDue(dependencies.database.manager, awb.courier, dependencies.now());
  if (made.fault === 'refused' || made.fault === 'keys') {
    await record(dependencies, orderId, recordNotMade(awb.id));
    refuse(made);
  }
  const found = await lookFor(courier, orderId, awb).catch(() => undefined);
  if (found) return adopt(dependencies, orderId, awb.id, found, staff);
  // A courier that failed and does not list it has most likely made none. One that turns up is cancelled.
  const isUnsure = found === undefined || made.fault === 'silent';
  await record(dependencies, orderId, recordUnsure(awb.id, { isWanted: isUnsure }));
  throw isUnsure ? new ApiError(503, 'awb_unsure') : toRefusal(made);
}

/** The AWB is written down before the courier hears of it, so an order has one call under way, whoever clicks. */
export function makeAwb(dependencies: Dependencies, wanted: AwbRequest): Promise<MadeShipment> {
  const { orderId, staff, key, body } = wanted;
  const request = `${fingerprint(key ?? '')} ${fingerprint(body)}`;

  return awaitOutcome(async () => {
    const order = await readOrder(dependencies.database.manager, orderId);
    const earlier = earlierAnswer(order, request, wanted);
    if (earlier) return toMade(earlier);
    const open = order.awbs.find(({ state }) => state === 'making');
    if (open && isInFlight(open, dependencies.now())) return null;

    const courier = connectedCourier(dependencies, body.courier);
    const found = open?.courier === body.courier && (await lookFor(courier, orderId, open).catch(refuse));
    if (open && found) {
      const adopted = await adopt(dependencies, orderId, open.id, found, staff);
      return adopted.state === 'made' && adopted.purpose === 'delivery' ? toMade(adopted) : null;
    }

    const id = randomUUID();
    const consignment = await wanted.describe(order, referenceOf(orderId, id));
    const { grams, sides, boxes } = consignment;
    const ask = wanted.ask({
      id,
      request,
      box: { grams, sides, boxes },
      createdAt: dependencies.now().toISOString(),
    });
    const unlessChanged: Decision = (current) => (current.revision === order.revision ? ask(current) : null);
    const awb = (await record(dependencies, orderId, unlessChanged, staff)).awbs.find(
      (each) => each.id === id,
    );
    return awb ? toMade(await send(dependencies, courier, wanted, awb, consignment)) : null;
  });
}

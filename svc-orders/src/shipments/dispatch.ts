import type { Settings } from '@rigshop/contracts/catalog';
import type {
  FulfilmentChange,
  LineQuantity,
  LineUnits,
  ParcelEnd,
  Shipment,
} from '@rigshop/contracts/orders';
import { isVoid, trackingUrlOf, unitsIn, type Tracked } from '@rigshop/contracts/order-rules';
import { fold } from '@rigshop/romania/text';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { isDeepStrictEqual } from 'node:util';
import { awaitsGoods, linesOnShelf } from '../backorders/awaited';
import type { Change, Decision, Order } from '../lifecycle/order';
import { refuseObstacle } from '../lifecycle/transitions';
import { withinUnits } from '../returns/quantities';
import { editUnits, withMoreSerials } from '../units/record-serials';
import { isOnItsWay, unsentLines } from './unsent';

const MAX_SHIPMENTS = 100;

/** A courier is known by the start of its name, so `fan` finds FAN Courier's tracking page. */
function trackedAs(change: FulfilmentChange, { delivery }: Settings, known?: Tracked): Tracked {
  const courier = change.courier || known?.courier || null;
  const trackingNumber = change.trackingNumber || known?.trackingNumber || null;
  if (known && courier === known.courier && trackingNumber === known.trackingNumber) return known;
  const listed =
    courier && delivery.couriers.find(({ name }) => `${fold(name)} `.startsWith(`${fold(courier)} `));
  const trackingUrl = listed && trackingNumber ? trackingUrlOf(listed.trackingUrl, trackingNumber) : null;
  return { courier, trackingNumber, trackingUrl };
}

/** Its number is never that of a shipment which was taken back. */
export function newShipment(
  { shipments, awbs }: Order,
  state: 'shipped' | 'picked_up',
  lines: LineQuantity[],
  now: Date,
): Shipment {
  const taken = [...shipments.map(({ number }) => number), ...awbs.map(({ shipment }) => shipment ?? 0)];
  return {
    number: Math.max(0, ...taken) + 1,
    state,
    courier: null,
    trackingNumber: null,
    trackingUrl: null,
    leftAt: now.toISOString(),
    handedOverAt: state === 'picked_up' ? now.toISOString() : null,
    lines,
  };
}

/** Refuses an order that cannot be shipped now, and units that it does not have in the shop. */
export function linesToShip(order: Order, wanted: LineUnits | undefined): LineQuantity[] {
  refuseObstacle('shipped', order);
  const unsent = unsentLines(order);
  if (!wanted && awaitsGoods(order)) throw new ApiError(409, 'goods_awaited');
  if (!wanted) return unsent;
  if (order.shipments.length >= MAX_SHIPMENTS - 1) throw new ApiError(409, 'too_many_parcels');
  const lines = withinUnits(order, wanted, (_order, { line }) => unitsIn(unsent, line));
  if (lines.some(({ line, quantity }) => quantity > unitsIn(linesOnShelf(order), line)))
    throw new ApiError(409, 'goods_awaited');
  return lines.toSorted((a, b) => a.line - b.line);
}

function shipmentNumbered({ shipments }: Order, number: number): Shipment {
  const found = shipments.find((each) => each.number === number);
  if (!found) throw notFound('Shipment');
  return found;
}

/** Shipping again, with nothing left or with a number that the order has, means that parcel. */
function shipmentMeant(
  order: Order,
  { shipment, trackingNumber, lines }: FulfilmentChange,
): Shipment | undefined {
  if (shipment !== undefined && !isVoid(order)) return shipmentNumbered(order, shipment);
  if (order.fulfilmentState !== 'shipped') return undefined;
  const same = order.shipments.find((each) => !!trackingNumber && each.trackingNumber === trackingNumber);
  return same ?? (order.unsent.length === 0 && !lines ? order.shipments.at(-1) : undefined);
}

function withShipments(order: Order, shipments: Shipment[]): Change | null {
  return isDeepStrictEqual(shipments, order.shipments) ? null : { event: 'updated', fields: { shipments } };
}

/** With any courier, by a tracking number that staff type. It also corrects that of a parcel which has left. */
export function shipByHand(change: FulfilmentChange, settings: Settings, now: Date): Decision {
  return (order) => {
    const meant = shipmentMeant(order, change);
    if (meant && meant.state !== 'picked_up') {
      const corrected = { ...meant, ...trackedAs(change, settings, meant) };
      return withShipments(order, order.shipments.with(order.shipments.indexOf(meant), corrected));
    }
    const sent = newShipment(order, 'shipped', linesToShip(order, change.lines), now);
    return {
      event: 'shipped',
      fields: {
        shipments: [...order.shipments, { ...sent, ...trackedAs(change, settings) }],
        lines: editUnits(order.lines, change.serials, withMoreSerials),
      },
    };
  };
}

export function ended(shipment: Shipment, state: ParcelEnd, at: Date): Shipment {
  return { ...shipment, state, handedOverAt: state === 'delivered' ? at.toISOString() : null };
}

/** One shipment, or all that are on their way. */
export function endShipments(state: ParcelEnd, number: number | undefined, now: Date): Decision {
  return (order) => {
    const named = number === undefined ? order.shipments : [shipmentNumbered(order, number)];
    const ending = named.filter(isOnItsWay);
    if (ending.length === 0 && named.some((each) => each.state === state)) return null;
    refuseObstacle(state, order);
    if (ending.length === 0) throw new ApiError(409, 'step_not_allowed', 'This parcel has ended otherwise');
    return withShipments(
      order,
      order.shipments.map((each) => (ending.includes(each) ? ended(each, state, now) : each)),
    );
  };
}

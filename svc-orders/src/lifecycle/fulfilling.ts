import type { Settings } from '@rigshop/contracts/catalog';
import type { FulfilmentChange, OrderStatus, Shipment } from '@rigshop/contracts/orders';
import { goesByCourier } from '@rigshop/contracts/order-rules';
import { fold } from '@rigshop/romania/text';
import { ApiError } from '@rigshop/service-kit/errors';
import { isDeepStrictEqual } from 'node:util';
import { asJob, enter } from '../workshop/transitions';
import type { Decision, Order } from './order';
import { refundedUnits, statusOf } from './status';
import { extend } from './term';
import { allows, obstacleTo } from './transitions';

export interface Moment {
  now: Date;
  settings: Settings;
}

/** A courier is known by the start of its name, so `fan` finds FAN Courier's tracking page. */
function withParcel(shipment: Shipment, change: FulfilmentChange, { delivery }: Settings): Shipment {
  const courier = change.courier || shipment.courier;
  const trackingNumber = change.trackingNumber || shipment.trackingNumber;
  const known = courier
    ? delivery.couriers.find(({ name }) => `${fold(name)} `.startsWith(`${fold(courier)} `))
    : undefined;
  const awb = encodeURIComponent(trackingNumber?.replaceAll(' ', '') ?? '');
  const trackingUrl = known && awb ? known.trackingUrl.replace('{awb}', awb) : null;
  return { ...shipment, courier, trackingNumber, trackingUrl };
}

/** Of all the goods that were not refunded. */
function newShipment(order: Order, state: 'shipped' | 'picked_up', at: string): Shipment {
  const lines = order.lines
    .filter(({ type }) => type === 'product')
    .map(({ line, quantity }) => ({ line, quantity: quantity - refundedUnits(order, line) }));
  return {
    number: order.shipments.length + 1,
    state,
    courier: null,
    trackingNumber: null,
    trackingUrl: null,
    leftAt: at,
    handedOverAt: state === 'picked_up' ? at : null,
    lines: lines.filter(({ quantity }) => quantity > 0),
  };
}

/** Shipping again corrects the latest parcel's courier and number. */
function shipmentsAfter(order: Order, change: FulfilmentChange, { now, settings }: Moment): Shipment[] {
  const { state } = change;
  const { shipments } = order;
  const at = now.toISOString();
  if (state === 'delivered' || state === 'refused' || state === 'lost') {
    const ended = { state, handedOverAt: state === 'delivered' ? at : null };
    return shipments.map((each) => (each.state === 'shipped' ? { ...each, ...ended } : each));
  }
  if (state !== 'shipped' && state !== 'picked_up') return shipments;
  const all = order.fulfilmentState === state ? shipments : [...shipments, newShipment(order, state, at)];
  return all.map((each) =>
    state === 'shipped' && each === all.at(-1) ? withParcel(each, change, settings) : each,
  );
}

export function takeStep(change: FulfilmentChange, moment: Moment): Decision {
  const { state } = change;
  const { now, settings } = moment;
  return (order) => {
    const shipments = shipmentsAfter(order, change, moment);
    if (order.fulfilmentState === state)
      return isDeepStrictEqual(shipments, order.shipments)
        ? null
        : { event: 'updated', fields: { shipments } };

    const obstacle = obstacleTo(state, order);
    if (obstacle === 'order_not_paid')
      throw new ApiError(409, obstacle, 'Record the payment before the goods leave');
    if (obstacle)
      throw new ApiError(
        409,
        obstacle,
        `This order is ${order.fulfilmentState}, and cannot become ${state} now`,
      );

    return {
      event: state,
      fields: {
        fulfilmentState: state,
        shipments,
        ...(state === 'cancelled' && { cancelReason: 'staff' }),
        // The buyer could not come for it any sooner.
        ...(state === 'ready_for_pickup' && { term: extend(order.term, settings.expiry.cash, now) }),
      },
    };
  };
}

/** Needs no settings, so an order can be cancelled while the catalog is away. */
export function cancel(by: 'buyer' | 'staff', now: Date): Decision {
  return (order) => {
    if (order.fulfilmentState === 'cancelled') return null;
    if (by === 'buyer' && !allows(order, 'cancel')) throw new ApiError(409, 'not_cancellable');
    if (!order.job && obstacleTo('cancelled', order))
      throw new ApiError(409, 'step_not_allowed', 'This order has left');
    const ofJob = order.job && enter(asJob(order), 'cancelled', now).fields;
    return { event: 'cancelled', fields: { ...ofJob, fulfilmentState: 'cancelled', cancelReason: by } };
  };
}

/** A status is derived, so asking for one means taking the step that leads to it. */
export function setStatus(status: OrderStatus, moment: Moment): Decision {
  return (order) => {
    if (status === statusOf(order)) return null;
    if (status === 'pending' || status === 'completed' || status === 'failed') {
      throw new ApiError(409, 'step_not_allowed', `An order becomes ${status} only through its payments`);
    }
    const atCounter = status === 'delivered' && !goesByCourier(order.details);
    return takeStep({ state: atCounter ? 'picked_up' : status }, moment)(order);
  };
}

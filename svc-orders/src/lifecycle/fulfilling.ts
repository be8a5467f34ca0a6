import type { Settings } from '@rigshop/contracts/catalog';
import type { FulfilmentChange, OrderStatus } from '@rigshop/contracts/orders';
import { fold } from '@rigshop/romania/text';
import { ApiError } from '@rigshop/service-kit/errors';
import { isDeepStrictEqual } from 'node:util';
import type { Dispatch } from '../db/schema';
import { asJob, enter } from '../workshop/transitions';
import type { Decision } from './change-order';
import { statusOf } from './standing';
import { lengthen } from './term';
import { allows, obstacleTo } from './transitions';

export interface Moment {
  now: Date;
  settings: Settings;
}

/** A courier is known by the start of its name, so `fan` finds FAN Courier's tracking page. */
function withParcel(dispatch: Dispatch, change: FulfilmentChange, { delivery }: Settings): Dispatch {
  const courier = change.courier || dispatch.courier;
  const trackingNumber = change.trackingNumber || dispatch.trackingNumber;
  const known = courier
    ? delivery.couriers.find(({ name }) => `${fold(name)} `.startsWith(`${fold(courier)} `))
    : undefined;
  const awb = encodeURIComponent(trackingNumber?.replaceAll(' ', '') ?? '');
  const trackingUrl = known && awb ? known.trackingUrl.replace('{awb}', awb) : null;
  return { ...dispatch, courier, trackingNumber, trackingUrl };
}

export function takeStep(change: FulfilmentChange, { now, settings }: Moment): Decision {
  const { state } = change;
  return (order) => {
    const dispatch = state === 'shipped' ? withParcel(order.dispatch, change, settings) : order.dispatch;
    if (order.fulfilmentState === state)
      return isDeepStrictEqual(dispatch, order.dispatch) ? null : { event: 'updated', fields: { dispatch } };

    const obstacle = obstacleTo(state, order);
    if (obstacle === 'order_not_paid')
      throw new ApiError(409, obstacle, 'Record the payment before the goods leave');
    if (obstacle)
      throw new ApiError(
        409,
        obstacle,
        `This order is ${order.fulfilmentState}, and cannot become ${state} now`,
      );

    const at = now.toISOString();
    return {
      event: state,
      fields: {
        fulfilmentState: state,
        dispatch: {
          ...dispatch,
          ...((state === 'shipped' || state === 'picked_up') && { leftAt: at }),
          ...((state === 'delivered' || state === 'picked_up') && { handedOverAt: at }),
        },
        ...(state === 'cancelled' && { cancelReason: 'staff' }),
        // The buyer could not come for it any sooner.
        ...(state === 'ready_for_pickup' && { term: lengthen(order.term, settings.expiry.cash, now) }),
      },
    };
  };
}

/** Needs no settings, so an order can be cancelled while the catalog is away. */
export function cancel(by: 'buyer' | 'staff', now: Date): Decision {
  return (order) => {
    if (order.fulfilmentState === 'cancelled') return null;
    if (by === 'buyer' && !allows(order, 'cancel'))
      throw new ApiError(409, 'not_cancellable', 'This order is paid or has left. Please contact the shop');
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
    const atCounter = status === 'delivered' && order.details.deliveryMethod === 'pickup';
    return takeStep({ state: atCounter ? 'picked_up' : status }, moment)(order);
  };
}

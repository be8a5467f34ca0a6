import type { Settings } from '@rigshop/contracts/catalog';
import type { FulfilmentChange, OrderStatus } from '@rigshop/contracts/orders';
import { goesByCourier } from '@rigshop/contracts/order-rules';
import { ApiError } from '@rigshop/service-kit/errors';
import { endShipments, newShipment, shipByHand } from '../shipments/dispatch';
import { unsentLines } from '../shipments/unsent';
import { editUnits, withMoreSerials } from '../units/record-serials';
import { asJob, enter } from '../workshop/transitions';
import type { Decision } from './order';
import { statusOf } from './status';
import { extend } from './term';
import { allows, obstacleTo, refuseObstacle } from './transitions';

export interface Moment {
  now: Date;
  settings: Settings;
}

export function takeStep(change: FulfilmentChange, moment: Moment): Decision {
  const { state } = change;
  const { now, settings } = moment;
  if (state === 'shipped') return shipByHand(change, settings, now);
  if (state === 'delivered' || state === 'refused' || state === 'lost')
    return endShipments(state, change.shipment, now);
  return (order) => {
    if (order.fulfilmentState === state) return null;
    refuseObstacle(state, order);
    return {
      event: state,
      fields: {
        fulfilmentState: state,
        ...(state === 'picked_up' && {
          shipments: [newShipment(order, state, unsentLines(order), now)],
          lines: editUnits(order.lines, change.serials, withMoreSerials),
        }),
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

import type { FulfilmentChange, orderEvents, TypedAddress } from '@rigshop/contracts/orders';
import type { PaymentReceived } from '@rigshop/contracts/payments';
import { readAddress } from '@rigshop/romania/address';
import { ApiError } from '@rigshop/service-kit/errors';
import type { OrderRow } from '../db/schema';
import { buyerMayCancel, obstacleTo, PAYMENT } from './transitions';

export interface Change {
  event: keyof typeof orderEvents;
  fields: Partial<OrderRow>;
}

/** Decides what happens to an order. Null means that it is already so, which makes a repeat harmless. */
export type Decision = (order: OrderRow) => Change | null;

function orderCancelled(): ApiError {
  return new ApiError(409, 'order_cancelled', 'This order is cancelled');
}

export function takeStep({ state, courier, trackingNumber }: FulfilmentChange): Decision {
  return (order) => {
    const parcel = state === 'shipped' && {
      courier: courier || order.courier,
      trackingNumber: trackingNumber || order.trackingNumber,
    };
    if (order.fulfilmentState === state) {
      const corrects =
        parcel && (parcel.courier !== order.courier || parcel.trackingNumber !== order.trackingNumber);
      return corrects ? { event: 'updated', fields: parcel } : null;
    }
    const obstacle = obstacleTo(state, order);
    if (obstacle === 'order_not_paid')
      throw new ApiError(409, obstacle, 'Record the payment before the goods leave');
    if (obstacle) {
      const message = `A ${order.details.deliveryMethod} order that is ${order.fulfilmentState} cannot become ${state}`;
      throw new ApiError(409, obstacle, message);
    }

    return { event: state, fields: { fulfilmentState: state, ...parcel } };
  };
}

export const cancelAsBuyer: Decision = (order) => {
  if (order.fulfilmentState !== 'cancelled' && !buyerMayCancel(order)) {
    throw new ApiError(409, 'not_cancellable', 'This order is paid or has left. Please contact the shop');
  }
  return takeStep({ state: 'cancelled' })(order);
};

export const claimPayment: Decision = (order) => {
  if (order.fulfilmentState === 'cancelled') throw orderCancelled();
  return PAYMENT[order.paymentState].includes('claimed')
    ? { event: 'updated', fields: { paymentState: 'claimed' } }
    : null;
};

/** An address can only be added: one that is there may already stand on an invoice. */
export function addBillingAddress({ address, city, county }: TypedAddress): Decision {
  return ({ details, fulfilmentState }) => {
    if (fulfilmentState === 'cancelled') throw orderCancelled();
    if (details.billingAddress)
      throw new ApiError(409, 'billing_address_set', 'This order has its billing address');
    return {
      event: 'updated',
      fields: { details: { ...details, billingAddress: readAddress(address, city, county) } },
    };
  };
}

/** Payments come with running totals, so a late or repeated one is simply older than what the order knows. */
export function receivePayment({
  sequence,
  totalReceived,
}: Pick<PaymentReceived, 'sequence' | 'totalReceived'>): Decision {
  return (order) => {
    if (sequence <= order.paymentSequence) return null;
    const reached = totalReceived >= order.pricing.total ? 'paid' : 'partly_paid';
    const moves = PAYMENT[order.paymentState].includes(reached);
    const becomesSale = moves && reached === 'paid' && order.fulfilmentState !== 'cancelled';
    return {
      event: becomesSale ? 'paid' : 'updated',
      fields: {
        wasPaid: order.wasPaid || becomesSale,
        amountPaid: totalReceived,
        paymentSequence: sequence,
        ...(moves && { paymentState: reached }),
      },
    };
  };
}

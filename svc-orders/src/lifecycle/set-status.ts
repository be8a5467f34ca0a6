import type { OrderStatus } from '@rigshop/contracts/orders';
import { ApiError } from '@rigshop/service-kit/errors';
import { cancelAsBuyer, takeStep, type Decision } from './changes';
import { statusOf } from './transitions';

/** A status is derived, so asking for one means taking the step that leads to it. A buyer can only cancel. */
export function setStatus(status: OrderStatus, { asStaff }: { asStaff: boolean }): Decision {
  return (order) => {
    if (!asStaff) return status === 'cancelled' ? cancelAsBuyer(order) : null;
    if (status === statusOf(order)) return null;
    if (status === 'pending' || status === 'completed' || status === 'failed') {
      throw new ApiError(409, 'step_not_allowed', `An order becomes ${status} only through its payments`);
    }
    const atCounter = status === 'delivered' && order.details.deliveryMethod === 'pickup';
    return takeStep({ state: atCounter ? 'picked_up' : status })(order);
  };
}

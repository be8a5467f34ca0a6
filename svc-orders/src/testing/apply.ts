import { ApiError } from '@rigshop/service-kit/errors';
import { applyChange } from '../lifecycle/change-order';
import type { Decision, Order } from '../lifecycle/order';

/** A refusal, like a repeat, leaves the very same order. */
export function apply(order: Order, decide: Decision): Order {
  try {
    const change = decide(order);
    return change ? applyChange(order, change) : order;
  } catch (error) {
    if (error instanceof ApiError) return order;
    throw error;
  }
}

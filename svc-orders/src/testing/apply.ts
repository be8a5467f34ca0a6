import { ApiError } from '@rigshop/service-kit/errors';
import type { OrderRow } from '../db/schema';
import { applyChange, type Decision } from '../lifecycle/change-order';

/** A refusal, like a repeat, leaves the very same order. */
export function apply(order: OrderRow, decide: Decision): OrderRow {
  try {
    const change = decide(order);
    return change ? applyChange(order, change) : order;
  } catch (error) {
    if (error instanceof ApiError) return order;
    throw error;
  }
}

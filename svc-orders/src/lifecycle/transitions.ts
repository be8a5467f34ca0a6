import type {
  DeliveryMethod,
  FulfilmentState,
  FulfilmentStep,
  OrderStatus,
  PaymentState,
} from '@rigshop/contracts/orders';
import type { OrderRow } from '../db/schema';

/** `claimed` is only the buyer's word. Nothing but the ledger leads to `partly_paid` or `paid`. */
export const PAYMENT: Record<PaymentState, PaymentState[]> = {
  unpaid: ['claimed', 'partly_paid', 'paid'],
  claimed: ['partly_paid', 'paid'],
  partly_paid: ['paid'],
  paid: [],
};

export const FULFILMENT: Record<FulfilmentState, FulfilmentStep[]> = {
  open: ['shipped', 'ready_for_pickup', 'picked_up', 'cancelled'],
  ready_for_pickup: ['picked_up', 'cancelled'],
  picked_up: [],
  shipped: ['delivered'],
  delivered: [],
  cancelled: [],
};

const ONLY_FOR: Partial<Record<FulfilmentStep, DeliveryMethod>> = {
  shipped: 'delivery',
  ready_for_pickup: 'pickup',
  picked_up: 'pickup',
};

export type Obstacle = 'step_not_allowed' | 'order_not_paid';

/** Goods leave only when they are paid for, except that with ramburs the courier collects the money. */
export function obstacleTo(
  step: FulfilmentStep,
  { details, paymentState, fulfilmentState }: OrderRow,
): Obstacle | null {
  const suitsMethod = (ONLY_FOR[step] ?? details.deliveryMethod) === details.deliveryMethod;
  if (!FULFILMENT[fulfilmentState].includes(step) || !suitsMethod) return 'step_not_allowed';
  const needsPayment = step === 'picked_up' || (step === 'shipped' && details.paymentMethod !== 'cash');
  return needsPayment && paymentState !== 'paid' ? 'order_not_paid' : null;
}

export function nextSteps(order: OrderRow): FulfilmentStep[] {
  return FULFILMENT[order.fulfilmentState].filter((step) => obstacleTo(step, order) === null);
}

export function buyerMayCancel(order: OrderRow): boolean {
  return order.amountPaid === 0 && obstacleTo('cancelled', order) === null;
}

/** Both states in one word. */
export function statusOf({ paymentState, fulfilmentState }: OrderRow): OrderStatus {
  if (fulfilmentState === 'picked_up') return 'delivered';
  if (fulfilmentState !== 'open' && fulfilmentState !== 'ready_for_pickup') return fulfilmentState;
  return paymentState === 'paid' ? 'completed' : 'pending';
}

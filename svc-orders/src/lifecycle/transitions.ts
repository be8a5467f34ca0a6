import type { FulfilmentState, FulfilmentStep, PaymentState } from '@rigshop/contracts/orders';
import { goesByCourier, isOpenReturn, isRamburs, isWithdrawnUnpaid } from '@rigshop/contracts/order-rules';
import { awaitsRefund } from '../returns/quantities';
import type { Order } from './order';
import { balance, isCovered, isInShop, paymentStateOf, refundedUnits } from './status';

type PaymentMove = 'claim' | 'choose_method' | 'cancel' | 'expire';

/** What the buyer and the clock may do in each state. The ledger alone leads to the others, from any of them. */
const PAYMENT: Record<PaymentState, PaymentMove[]> = {
  unpaid: ['claim', 'choose_method', 'cancel', 'expire'],
  failed: ['claim', 'choose_method', 'cancel', 'expire'],
  claimed: ['choose_method', 'cancel', 'expire'],
  pending: [],
  partly_paid: ['claim', 'choose_method'],
  paid: [],
  partly_refunded: [],
  refunded: [],
};

const FULFILMENT: Record<FulfilmentState, FulfilmentStep[]> = {
  open: ['confirmed', 'shipped', 'ready_for_pickup', 'picked_up', 'cancelled'],
  confirmed: ['shipped', 'cancelled'],
  ready_for_pickup: ['picked_up', 'cancelled'],
  shipped: ['delivered', 'refused', 'lost'],
  picked_up: [],
  delivered: [],
  refused: [],
  lost: [],
  cancelled: [],
};

export function allows(order: Order, move: PaymentMove): boolean {
  const isPlaced = order.lines.length > 0;
  if ((move === 'cancel' || move === 'expire') && balance(order).held > 0) return false;
  if ((move === 'claim' || move === 'choose_method') && isWithdrawnUnpaid(order)) return false;
  if (order.job) return move === 'cancel' && order.job.state === 'scheduled';
  // A confirmed order is the courier's to collect, so all that is left to its buyer is to cancel it.
  const isSettled = order.fulfilmentState === 'confirmed';
  if (!isPlaced || !isInShop(order) || (isSettled && move !== 'cancel')) return false;
  return PAYMENT[paymentStateOf(order)].includes(move);
}

function suits(step: FulfilmentStep, order: Order): boolean {
  // A job moves by the workshop's own steps.
  if (order.job) return false;
  const { deliveryMethod } = order.details;
  if (step === 'confirmed') return isRamburs(order.details) && !isCovered(order);
  if (step === 'shipped') return goesByCourier(order.details);
  return (step !== 'ready_for_pickup' && step !== 'picked_up') || deliveryMethod === 'pickup';
}

/** Nothing leaves while its buyer's withdrawal waits for an answer, or once all of it is refunded. */
function hasGoodsToHandOver(order: Order): boolean {
  const isLeft = order.lines.some(
    ({ type, quantity, line }) => type === 'product' && refundedUnits(order, line) < quantity,
  );
  return isLeft && !order.returns.some((request) => isOpenReturn(request) && awaitsRefund(order, request));
}

type Obstacle = 'step_not_allowed' | 'order_not_paid';

/** Goods leave only when they are paid for, except that with ramburs the courier collects the money. */
export function obstacleTo(step: FulfilmentStep, order: Order): Obstacle | null {
  if (!FULFILMENT[order.fulfilmentState].includes(step) || !suits(step, order)) return 'step_not_allowed';
  if (isInShop(order) && step !== 'cancelled' && !hasGoodsToHandOver(order)) return 'step_not_allowed';
  // The courier is not sent to collect what a provider may be taking.
  const isCollected = isRamburs(order.details) && order.account.attempt !== 'pending';
  const needsPayment = step === 'picked_up' || (step === 'shipped' && !isCollected);
  return needsPayment && balance(order).outstanding > 0 ? 'order_not_paid' : null;
}

export function nextSteps(order: Order): FulfilmentStep[] {
  return FULFILMENT[order.fulfilmentState].filter((step) => obstacleTo(step, order) === null);
}

/** Whether the buyer has paid for a ramburs parcel is known only once it is marked as delivered or refused. */
export function awaitsDelivery(order: Order): boolean {
  return order.fulfilmentState === 'shipped' && balance(order).outstanding > 0;
}

/** One that was ever paid has had its invoice reversed, and needs a new order. */
export function isReopenable({ cancelReason, wasPaid, details }: Order): boolean {
  return cancelReason === 'expired' && !wasPaid && !details.erased;
}

import { advanceDue } from '@rigshop/contracts/advances';
import {
  parcelEnd,
  type FulfilmentState,
  type FulfilmentStep,
  type PaymentState,
} from '@rigshop/contracts/orders';
import {
  goesByCourier,
  isOpenReturn,
  isPaidToCourier,
  isRamburs,
  isVoid,
  isWithdrawnUnpaid,
} from '@rigshop/contracts/order-rules';
import { ApiError } from '@rigshop/service-kit/errors';
import { awaitsGoods, linesOnShelf } from '../backorders/awaited';
import { withdrawsUnsent } from '../returns/quantities';
import { isOnItsWay, unsentLines } from '../shipments/unsent';
import type { Order } from './order';
import { balance, isCovered, isInShop, paymentStateOf } from './status';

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
  shipped: ['shipped', 'delivered', 'refused', 'lost'],
  picked_up: [],
  delivered: [],
  refused: [],
  lost: [],
  cancelled: [],
};

/** It is paid for when the buyer comes, which they cannot do before its goods have. */
export function waitsToBeCollected({ job, details }: Order): boolean {
  return !job && details.paymentMethod === 'cash' && !goesByCourier(details);
}

export function allows(order: Order, move: PaymentMove): boolean {
  const isPlaced = order.lines.length > 0;
  if ((move === 'cancel' || move === 'expire') && balance(order).held > 0) return false;
  if ((move === 'claim' || move === 'choose_method') && isWithdrawnUnpaid(order)) return false;
  // On terms it never expires, and stays payable after its goods have left.
  if (order.paymentTerms && move !== 'cancel')
    return move !== 'expire' && !isVoid(order) && PAYMENT[paymentStateOf(order)].includes(move);
  if (move === 'expire' && waitsToBeCollected(order) && awaitsGoods(order)) return false;
  if (order.job) return move === 'cancel' && order.job.state === 'scheduled';
  // A confirmed order is the courier's to collect, so all that is left to its buyer is to cancel it.
  const isSettled = order.fulfilmentState === 'confirmed';
  if (!isPlaced || !isInShop(order) || (isSettled && move !== 'cancel')) return false;
  return PAYMENT[paymentStateOf(order)].includes(move);
}

/** An order can rise above the cash ceiling after its buyer chose ramburs. */
function isCollectedByCourier({ details, cardOnlyAtCounter }: Order): boolean {
  return isRamburs(details) && !cardOnlyAtCounter;
}

function suits(step: FulfilmentStep, order: Order): boolean {
  // A job moves by the workshop's own steps.
  if (order.job) return false;
  const { deliveryMethod } = order.details;
  if (step === 'confirmed') return isCollectedByCourier(order) && !isCovered(order);
  if (step === 'ready_for_pickup' && order.details.atTill) return false;
  if (step === 'shipped') return goesByCourier(order.details);
  if (parcelEnd.safeParse(step).success) return order.shipments.some(isOnItsWay);
  return (step !== 'ready_for_pickup' && step !== 'picked_up') || deliveryMethod === 'pickup';
}

/** Nothing leaves while a withdrawal from it waits for an answer, or once all of it is refunded. */
function hasGoodsToHandOver(order: Order): boolean {
  const isWithdrawnFrom = order.returns.some(
    (request) => isOpenReturn(request) && withdrawsUnsent(order, request),
  );
  return unsentLines(order).length > 0 && !isWithdrawnFrom;
}

type Obstacle = 'step_not_allowed' | 'order_not_paid' | 'ramburs_on_its_way' | 'goods_awaited';

const LEADS_OUT: FulfilmentStep[] = ['confirmed', 'shipped', 'ready_for_pickup', 'picked_up'];

/**
 * Goods leave only when they are paid for or on terms, except that with ramburs the courier collects the money. The first parcel
 * collects all of it, so the rest waits until that one is delivered.
 */
export function obstacleTo(step: FulfilmentStep, order: Order): Obstacle | null {
  if (!FULFILMENT[order.fulfilmentState].includes(step) || !suits(step, order)) return 'step_not_allowed';
  if (LEADS_OUT.includes(step) && !hasGoodsToHandOver(order)) return 'step_not_allowed';
  // A parcel can take what is on the shelf. At the counter it is all or nothing.
  const lacksGoods = step === 'shipped' ? linesOnShelf(order).length === 0 : awaitsGoods(order);
  if (LEADS_OUT.includes(step) && step !== 'confirmed' && lacksGoods) return 'goods_awaited';
  if (LEADS_OUT.includes(step) && isInShop(order) && advanceDue(order, balance(order)) > 0)
    return 'order_not_paid';
  if (step !== 'shipped' && step !== 'picked_up') return null;
  if (balance(order).outstanding === 0 || isPaidToCourier(order) || order.paymentTerms) return null;
  // The courier is not sent to collect what a provider may be taking.
  if (!isCollectedByCourier(order) || order.account.attempt === 'pending') return 'order_not_paid';
  return isInShop(order) ? null : 'ramburs_on_its_way';
}

export function refuseObstacle(step: FulfilmentStep, order: Order): void {
  const obstacle = obstacleTo(step, order);
  if (obstacle === 'step_not_allowed')
    throw new ApiError(
      409,
      obstacle,
      `This order is ${order.fulfilmentState}, and cannot become ${step} now`,
    );
  if (obstacle) throw new ApiError(409, obstacle);
}

export function nextSteps(order: Order): FulfilmentStep[] {
  return FULFILMENT[order.fulfilmentState].filter((step) => obstacleTo(step, order) === null);
}

/** Whether the buyer has paid for a ramburs parcel is known only once it is marked as delivered or refused. */
export function awaitsDelivery(order: Order): boolean {
  if (order.paymentTerms) return false;
  return order.fulfilmentState === 'shipped' && balance(order).outstanding > 0 && !isPaidToCourier(order);
}

/** One that was ever paid has had its invoice reversed, and needs a new order. */
export function isReopenable({ cancelReason, wasPaid, details }: Order): boolean {
  return cancelReason === 'expired' && !wasPaid && !details.erased;
}

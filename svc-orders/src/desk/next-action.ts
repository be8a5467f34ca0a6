import type { FulfilmentStep, JobAction, JobState, OrderAction } from '@rigshop/contracts/orders';
import { awbOf, isOpenReturn, isWithdrawnUnpaid, USUAL_STEPS } from '@rigshop/contracts/order-rules';
import { awaitsGoods } from '../backorders/awaited';
import { flagsOf } from '../lifecycle/flags';
import type { JobOrder, Order } from '../lifecycle/order';
import { balance } from '../lifecycle/status';
import { awaitsDelivery, isReopenable, nextSteps } from '../lifecycle/transitions';
import { nextReturnSteps } from '../returns/advance-return';
import { isRefundOwed } from '../returns/follow-refunds';
import { restockableUnits, returnableUnits } from '../returns/quantities';
import { isOnItsWay } from '../shipments/unsent';
import { abilities, asJob, jobSteps } from '../workshop/transitions';

const HAND_OVER: JobAction[] = ['collected', 'billing', 'payment'];

/** By preference. Payment waits for the end of the work, when the price is known. */
const ON_A_JOB: Record<JobState, JobAction[]> = {
  scheduled: ['intake'],
  received: ['diagnosed'],
  diagnosed: ['quote', 'conclude', 'in_repair'],
  awaiting_approval: ['answer'],
  awaiting_parts: ['in_repair'],
  in_repair: ['conclude', 'quality_check'],
  quality_check: ['conclude', 'ready'],
  ready: HAND_OVER,
  declined: HAND_OVER,
  collected: [],
  cancelled: [],
  no_show: [],
};

/** The courier will say when its parcels arrive, so staff have nothing to do about them. */
function isTracked(order: Order): boolean {
  const travelling = order.shipments.filter(isOnItsWay);
  return travelling.length > 0 && travelling.every((shipment) => awbOf(order, shipment));
}

function canWait(step: FulfilmentStep, order: Order): boolean {
  return (step === 'delivered' && isTracked(order)) || (step === 'shipped' && awaitsGoods(order));
}

/** Money that is owed back comes before work that can wait. */
function actionOnSale(order: Order): OrderAction | undefined {
  const [open, steps] = [order.returns.filter(isOpenReturn), nextSteps(order)];
  const hasNotLeft = steps.includes('cancelled');
  const hasSurplus = balance(order).surplus > 0;
  const isAllWithdrawn = order.lines.every((line) => returnableUnits(order, line) === 0);
  const canReceive = open.some((request) => nextReturnSteps(order, request).includes('received'));
  const candidates: [OrderAction, boolean][] = [
    ['retry', flagsOf(order).includes('refund_failed')],
    ['reopen', isReopenable(order) && hasSurplus],
    ['cancel', hasNotLeft && (isWithdrawnUnpaid(order) || isAllWithdrawn)],
    ['step', open.length > 0 && awaitsDelivery(order)],
    ['receive', canReceive && !hasNotLeft && !hasSurplus],
    ['return', open.some((request) => !isRefundOwed(order, request))],
    ['surplus', hasSurplus],
    ['restock', order.lines.some((line) => restockableUnits(order, line) > 0)],
    ['step', steps.some((step) => USUAL_STEPS.includes(step) && !canWait(step, order))],
  ];
  return candidates.find(([, applies]) => applies)?.[0];
}

/** None while a return or money that is owed back comes first. */
export function nextJobAction(order: JobOrder): JobAction | null {
  if (actionOnSale(order)) return null;
  const { takeIn, ...can } = abilities(order);
  const possible: Partial<Record<JobAction, boolean>> = {
    ...Object.fromEntries(jobSteps(order).map((step) => [step, true])),
    ...can,
    intake: takeIn,
    billing: order.details.billingAddress === null,
    answer: true,
    payment: true,
  };
  return ON_A_JOB[order.job.state].find((action) => possible[action]) ?? null;
}

export function nextAction(order: Order): OrderAction | null {
  const isDue = order.job
    ? nextJobAction(asJob(order)) === 'payment'
    : balance(order).outstanding > 0 &&
      !isTracked(order) &&
      !(awaitsGoods(order) && order.details.paymentMethod === 'cash');
  return actionOnSale(order) ?? (isDue ? 'payment' : null);
}

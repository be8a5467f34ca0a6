import type { OrderRefund, OrderReturn } from '@rigshop/contracts/orders';
import { isOpenReturn, isVoid, unitsIn } from '@rigshop/contracts/order-rules';
import type { Order, ReturnRecord } from '../lifecycle/order';
import { balance } from '../lifecycle/status';
import { awaitsRefund, refundsNaming } from './quantities';

const LEAST_ADVANCED_FIRST = ['failed', 'pending', 'completed'] as const;

/** Nothing is left that another refund could send back for it. */
function isFullyPromised(order: Order, request: OrderReturn): boolean {
  return !awaitsRefund(order, request) || (isVoid(order) && balance(order).held <= 0);
}

/** Those that name it, and those that name no return but took the rest of its money. */
function refundsOf(order: Order, request: OrderReturn): OrderRefund[] {
  const own = refundsNaming(order, request);
  const named = own.flatMap(({ lines }) => lines);
  const needsNoOther = request.lines.every(({ line, quantity }) => unitsIn(named, line) >= quantity);
  if (needsNoOther || !isFullyPromised(order, request)) return own;
  return [...own, ...order.account.refunds.filter(({ returnId }) => returnId === null)];
}

export function refundStateOf(order: Order, request: OrderReturn): OrderRefund['state'] | null {
  const refunds = refundsOf(order, request);
  return LEAST_ADVANCED_FIRST.find((state) => refunds.some((refund) => refund.state === state)) ?? null;
}

export function isRefundOwed(order: Order, request: OrderReturn): boolean {
  const state = refundStateOf(order, request);
  return state === 'pending' || state === 'failed';
}

/** A return keeps its deadline until all of its money has gone back, and has it again if that turns out not to be so. */
export function followRefunds(order: Order, request: ReturnRecord): ReturnRecord {
  if (request.state === 'refunded' && refundStateOf(order, request) === 'failed')
    return { ...request, state: request.wasReceived ? 'received' : 'requested' };
  if (!isOpenReturn(request) || !isFullyPromised(order, request) || isRefundOwed(order, request))
    return request;
  return { ...request, state: order.account.refunds.length > 0 ? 'refunded' : 'closed' };
}

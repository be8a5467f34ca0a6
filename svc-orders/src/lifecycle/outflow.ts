import type { Outflow } from '@rigshop/contracts/orders';
import { hasLeft, isVoid, refundTermsOf } from '@rigshop/contracts/order-rules';
import { ApiError } from '@rigshop/service-kit/errors';
import type { Decision, Order } from './order';

/**
 * Payments asks this before it commits a refund or a reversal, so money going out and goods leaving take turns on
 * the order's row. If it then never commits, this change's event has it announce the account as it is.
 */
export function beginOutflow({ sequence, hadLeft, refundTerms }: Outflow): Decision {
  return (order) => {
    if (hasLeft(order) !== hadLeft) throw new ApiError(409, 'goods_left');
    if (refundTerms !== undefined && refundTerms !== refundTermsOf(order))
      throw new ApiError(409, 'refund_changed', 'The order has just changed. Look at it again');
    return sequence > order.awaitedSequence
      ? { event: 'updated', fields: { awaitedSequence: sequence } }
      : null;
  };
}

export function awaitsOutflow({ awaitedSequence, account }: Order): boolean {
  return awaitedSequence > account.sequence;
}

/** The changes that rest on the money. A withdrawal and a cancellation do not, and never wait. */
export function refuseDuringOutflow(order: Order, fields: Partial<Order>): void {
  if (!awaitsOutflow(order)) return;
  const after = { ...order, ...fields };
  const endsReturn = order.returns.some(({ state }, at) => {
    const next = after.returns[at]?.state;
    return next !== state && next !== 'received';
  });
  const leaves = (hasLeft(after) && !hasLeft(order)) || after.shipments.length > order.shipments.length;
  const reopens = isVoid(order) && !isVoid(after);
  if (leaves || reopens || endsReturn || fields.total !== undefined) throw new ApiError(409, 'money_moving');
}

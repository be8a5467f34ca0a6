import { advanceDue } from '@rigshop/contracts/advances';
import type { FoundInvoice } from '@rigshop/contracts/documents';
import { isSold, type OrderLine, type OrderSnapshot } from '@rigshop/contracts/orders';
import { hasLeft, isVoid, sellsNothing, unitsIn, wasSentUnpaid } from '@rigshop/contracts/order-rules';
import { balanceOf, minus, type Bani } from '@rigshop/money';

export function isFreeJob({ kind, total }: OrderSnapshot): boolean {
  return kind === 'service' && total === 0;
}

/**
 * An invoice falls due at payment or at dispatch, whichever comes first. A later cancellation does not
 * undo that, or the outcome would depend on the order of events.
 */
export function isChargeable(order: OrderSnapshot): boolean {
  return order.wasPaid || wasSentUnpaid(order) || (hasLeft(order) && !isFreeJob(order));
}

/** What came in for the total, without any surplus that has since gone back. Of a sale that is off, all that came in. */
export function paidForSale(order: OrderSnapshot): Bani {
  const { total, amountPaid, refunds } = order;
  return isVoid(order) ? amountPaid : minus(total, balanceOf(total, amountPaid, refunds).outstanding);
}

export function advanceDueOn(order: OrderSnapshot): Bani {
  return sellsNothing(order) ? 0 : advanceDue(order, balanceOf(order.total, order.amountPaid, order.refunds));
}

/** The one word for both states that the order's own page shows. */
export function statusOf(order: OrderSnapshot): FoundInvoice['status'] {
  const { fulfilmentState, paymentState } = order;
  if (order.job) return order.job.state;
  if (isVoid(order)) return 'cancelled';
  if (hasLeft(order)) return fulfilmentState === 'shipped' ? 'shipped' : 'delivered';
  if (paymentState === 'failed') return 'failed';
  return ['paid', 'partly_refunded', 'refunded'].includes(paymentState) ? 'completed' : 'pending';
}

/** The units of a line that have not been refunded. */
export function unitsKept({ refunds }: OrderSnapshot, { line, quantity }: OrderLine): number {
  const refunded = refunds.flatMap(({ lines }) => lines);
  return quantity - unitsIn(refunded, line);
}

/** Of a line, the units in the parcels that the buyer has or waits for. */
export function unitsSent({ shipments }: OrderSnapshot, line: number): number {
  const sent = shipments.filter(({ state }) => state !== 'refused' && state !== 'lost');
  return unitsIn(
    sent.flatMap(({ lines }) => lines),
    line,
  );
}

export function soldLines(order: OrderSnapshot): OrderLine[] {
  return order.lines.filter((line) => isSold(order, line));
}

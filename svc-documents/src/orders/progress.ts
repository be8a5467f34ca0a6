import type { FoundInvoice } from '@rigshop/contracts/documents';
import { isSold, type OrderSnapshot } from '@rigshop/contracts/orders';
import { hasLeft, isVoid } from '@rigshop/contracts/standing';

export function isFreeJob({ kind, pricing }: OrderSnapshot): boolean {
  return kind === 'service' && pricing.total === 0;
}

/**
 * An invoice falls due at payment or at dispatch, whichever comes first. A later cancellation does not
 * undo that, or the outcome would depend on the order of events.
 */
export function isChargeable(order: OrderSnapshot): boolean {
  return order.wasPaid || (hasLeft(order) && !isFreeJob(order));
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
export function unitsKept({ pricing, refunds }: OrderSnapshot, position: number): number {
  return refunds
    .flatMap(({ lines }) => lines)
    .filter(({ line }) => line === position)
    .reduce((kept, { quantity }) => kept - quantity, pricing.lines[position]?.quantity ?? 0);
}

/** The lines that this order sells, with their places. */
export function soldLines(
  order: OrderSnapshot,
): (OrderSnapshot['pricing']['lines'][number] & { line: number })[] {
  return order.pricing.lines.map((item, line) => ({ ...item, line })).filter((item) => isSold(order, item));
}

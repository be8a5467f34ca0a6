import {
  collectedAt,
  type OrderRefund,
  type OrderStatus,
  type PaymentState,
} from '@rigshop/contracts/orders';
import {
  isPaidToCourier,
  isVoid,
  isWithdrawnUnpaid,
  sellsNothing,
  unitsIn,
  wasSentUnpaid,
} from '@rigshop/contracts/order-rules';
import { balanceOf, sum, type Balance, type Bani } from '@rigshop/money';
import type { Order } from './order';

export function balance(order: Order): Balance {
  const { total, account } = order;
  return balanceOf(sellsNothing(order) ? 0 : total, account.totalReceived, account.refunds);
}

/** A draft has no lines, and so is not a sale that costs nothing. */
export function isCovered(order: Order): boolean {
  return order.lines.length > 0 && !sellsNothing(order) && balance(order).outstanding === 0;
}

/** Paid, at a price that is not in question. A job that costs nothing sells nothing. */
export function isSale(order: Order): boolean {
  const { job, total } = order;
  return isCovered(order) && (!job || (total > 0 && job.state !== 'awaiting_approval'));
}

export function hasRefundedLines({ account }: Order): boolean {
  return account.refunds.some(({ lines }) => lines.length > 0);
}

/** Reverses the invoice of a sale that turned out not to be one. The order is invoiced anew when it is paid. */
export function reverseSale(order: Order): Partial<Order> {
  const { wasPaid, billingRevision, paymentRevision } = order;
  if (wasSentUnpaid(order)) return { wasPaid: false };
  return wasPaid
    ? { wasPaid: false, billingRevision: billingRevision + 1, paymentRevision: paymentRevision + 1 }
    : {};
}

export function isInShop({ fulfilmentState: state }: Order): boolean {
  return state === 'open' || state === 'confirmed' || state === 'ready_for_pickup';
}

export function leftAt({ job, shipments }: Order): string | null {
  return job ? collectedAt(job) : (shipments[0]?.leftAt ?? null);
}

/** When the buyer had the last of it. */
export function handedOverAt({ job, shipments, fulfilmentState }: Order): string | null {
  if (job) return collectedAt(job);
  const times = fulfilmentState === 'shipped' ? [] : shipments.flatMap((each) => each.handedOverAt ?? []);
  return times.toSorted().at(-1) ?? null;
}

/** Goods wait in the shop to be handed over, whether or not others have left. */
export function hasGoodsInShop(order: Order): boolean {
  return isInShop(order) || order.unsent.length > 0;
}

/** Only what has reached the buyer. */
export function amountRefunded({ account }: Order): Bani {
  return sum(account.refunds.filter(({ state }) => state === 'completed').map(({ amount }) => amount));
}

/** Those that a refund has taken off the sale, or only those whose refund is in this state. */
export function refundedUnits({ account }: Order, line: number, only?: OrderRefund['state']): number {
  const refunds = account.refunds.filter(({ state }) => state === (only ?? state));
  return unitsIn(
    refunds.flatMap(({ lines }) => lines),
    line,
  );
}

function whileOwing(order: Order): PaymentState {
  const { account, term, details } = order;
  if (account.attempt === 'pending') return 'pending';
  if (term.claimed) return 'claimed';
  if (balance(order).held > 0) return 'partly_paid';
  const paysOnline = details.paymentMethod !== 'cash' && details.paymentMethod !== 'banktransfer';
  return account.attempt === 'failed' && paysOnline ? 'failed' : 'unpaid';
}

/** Derived from the ledger's totals, so nothing but the ledger makes an order paid. */
export function paymentStateOf(order: Order): PaymentState {
  const { totalReceived, refunds, attempt } = order.account;
  const refunded = amountRefunded(order);
  if (isVoid(order) || (isWithdrawnUnpaid(order) && totalReceived > 0 && attempt !== 'pending')) {
    if (refunded > 0) return refunded === totalReceived ? 'refunded' : 'partly_refunded';
    if (totalReceived === 0) return 'unpaid';
    return totalReceived >= order.total ? 'paid' : 'partly_paid';
  }
  const hasSentBack = refunds.some(({ state, lines }) => state === 'completed' && lines.length > 0);
  if (!isCovered(order) && !(hasSentBack && isPaidToCourier(order))) return whileOwing(order);
  if (!hasSentBack) return 'paid';
  return refunded === totalReceived + balance(order).outstanding ? 'refunded' : 'partly_refunded';
}

/** Both states in one word. */
export function statusOf(order: Order): OrderStatus {
  const { fulfilmentState: state } = order;
  if (isVoid(order)) return 'cancelled';
  if (!isInShop(order)) return state === 'shipped' ? 'shipped' : 'delivered';
  if (isCovered(order)) return 'completed';
  return paymentStateOf(order) === 'failed' ? 'failed' : 'pending';
}

/** The units that it keeps from other buyers with nothing paid for them. Staff vouch for a confirmed order, and for one on terms. */
export function unpaidUnits(order: Order): number {
  const isVouchedFor = order.fulfilmentState === 'confirmed' || order.paymentTerms !== null;
  const waits = !order.job && isInShop(order) && !isVouchedFor && !isCovered(order);
  const products = order.lines.filter(({ type }) => type === 'product');
  return waits ? sum(products.map(({ quantity }) => quantity)) : 0;
}

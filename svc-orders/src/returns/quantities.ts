import {
  isSold,
  type LineQuantity,
  type LineUnits,
  type OrderLine,
  type OrderRefund,
  type OrderReturn,
  type OrderUnit,
} from '@rigshop/contracts/orders';
import {
  isOpenReturn,
  isOtherProduct,
  isSplit,
  isVoid,
  lineOf,
  unitsIn,
} from '@rigshop/contracts/order-rules';
import { sum } from '@rigshop/money';
import { ApiError } from '@rigshop/service-kit/errors';
import type { Order, ReturnRecord } from '../lifecycle/order';
import { leftAt, refundedUnits } from '../lifecycle/status';
import {
  isReceived,
  lostUnitsToRefund,
  unitsReceived,
  unitsSent,
  unitsWithBuyer,
  unsentLines,
} from '../shipments/unsent';

export function refundsNaming({ account }: Order, { id }: OrderReturn): OrderRefund[] {
  return account.refunds.filter(({ returnId }) => returnId === id);
}

/** Of a return's units on a line, those still to refund. A refund that crossed with the withdrawal may have taken some. */
function unitsAwaitingRefund(order: Order, request: OrderReturn, line: number): number {
  const refunded = refundsNaming(order, request).flatMap(({ lines }) => lines);
  const left = (lineOf(order, line)?.quantity ?? 0) - refundedUnits(order, line);
  return Math.max(Math.min(unitsIn(request.lines, line) - unitsIn(refunded, line), left), 0);
}

export function awaitsRefund(order: Order, request: OrderReturn): boolean {
  return request.lines.some(({ line }) => unitsAwaitingRefund(order, request, line) > 0);
}

/** Whether a return is still owed money for units that wait in the shop. */
export function withdrawsUnsent(order: Order, request: ReturnRecord): boolean {
  return unsentLines(order).some(
    ({ line }) => unitsAwaitingRefund(order, request, line) > unitsReceived(request, line),
  );
}

/** Of an order that leaves in parts, a return may name units that cannot come back. */
export function unitsNotBack(order: Order, request: OrderReturn): LineQuantity[] {
  if (!isSplit(order)) return [];
  return request.lines
    .map(({ line, quantity }) => {
      const coming = Math.min(unitsAwaitingRefund(order, request, line), unitsWithBuyer(order, line));
      return { line, quantity: quantity - coming };
    })
    .filter(({ quantity }) => quantity > 0);
}

export function returnableUnits(order: Order, item: OrderLine): number {
  const { line, quantity } = item;
  if (!isSold(order, item) || isVoid(order)) return 0;
  const named = order.returns
    .filter(isOpenReturn)
    .map((request) => unitsAwaitingRefund(order, request, line));
  return Math.max(quantity - refundedUnits(order, line) - sum(named), 0);
}

function cameBack(order: Order, item: OrderLine, counts: (request: ReturnRecord) => boolean): number {
  const { line, type, quantity } = item;
  if (type !== 'product' || !leftAt(order)) return 0;
  const lost = unitsSent(order, line, 'lost');
  const most = Math.max(quantity - lost - unitsIn(order.unsent, line), 0);
  if (isVoid(order)) return most;
  const refunded = refundedUnits(order, line) - (lost - lostUnitsToRefund(order, line));
  const unrefunded = order.returns
    .filter(counts)
    .map((request) => Math.min(unitsAwaitingRefund(order, request, line), unitsReceived(request, line)));
  return Math.min(refunded + sum(unrefunded), most);
}

/** Of goods that have left, those that the buyer no longer has. After an exchange they have as many as before. */
export function unitsBack(order: Order, item: OrderLine): number {
  return cameBack(order, item, ({ state }) => state === 'received');
}

export function timesBack({ state, supplied }: OrderUnit): number {
  return (supplied?.exchanges ?? 0) + (state === 'returned' ? 1 : 0);
}

/** A claim took one unit of another product off the shelf, so only one goes back, however often it is exchanged. */
export function restockableUnits(order: Order, item: OrderLine): number {
  const others = item.units.filter((unit) => isOtherProduct(item, unit));
  const repeats = sum(others.map((unit) => Math.max(timesBack(unit) - 1, 0)));
  return Math.max(cameBack(order, item, isReceived) - repeats - item.restocked, 0);
}

/** One entry a line, or two could each pass the check that their sum fails. */
export function withinUnits(
  order: Order,
  lines: LineUnits,
  available: (order: Order, item: OrderLine) => number,
): LineUnits {
  return [...new Set(lines.map(({ line }) => line))].map((line) => {
    const item = lineOf(order, line);
    const [quantity, left] = [unitsIn(lines, line), item ? available(order, item) : 0];
    if (quantity <= left) return { line, quantity };
    throw new ApiError(409, 'quantity_exceeded', `Line ${line} has ${left} units left for this`);
  });
}

import type { LineQuantity, Shipment } from '@rigshop/contracts/orders';
import { isHandedOver, lineOf, unitsIn } from '@rigshop/contracts/order-rules';
import { sum } from '@rigshop/money';
import type { Order, ReturnRecord } from '../lifecycle/order';
import { isInShop, refundedUnits } from '../lifecycle/status';

export function isOnItsWay({ state }: Shipment): boolean {
  return state === 'shipped';
}

export function isReceived({ state, wasReceived }: ReturnRecord): boolean {
  return wasReceived && state !== 'rejected';
}

/** Of a line, the units in the shipments that are in one of these states. */
export function unitsSent({ shipments }: Order, line: number, ...states: Shipment['state'][]): number {
  return unitsIn(
    shipments.filter(({ state }) => states.includes(state)).flatMap(({ lines }) => lines),
    line,
  );
}

/** Of a return's units on a line, those that came to the shop with it. */
export function unitsReceived(request: ReturnRecord, line: number): number {
  return isReceived(request) ? unitsIn(request.lines, line) - unitsIn(request.notBack, line) : 0;
}

/** After an exchange the buyer has as many as before. */
function unitsReturned({ returns }: Order, line: number): number {
  return sum(
    returns.filter(({ state }) => state !== 'closed').map((request) => unitsReceived(request, line)),
  );
}

export function unitsWithBuyer(order: Order, line: number): number {
  return Math.max(
    unitsSent(order, line, 'shipped', 'delivered', 'picked_up') - unitsReturned(order, line),
    0,
  );
}

/** A parcel that came back is not counted: while the order goes on, its units wait to be shipped again. */
export function unitsOut(order: Order, line: number): number {
  const out = unitsWithBuyer(order, line) + unitsReturned(order, line) + unitsSent(order, line, 'lost');
  return Math.min(out, lineOf(order, line)?.quantity ?? 0);
}

/** The units that wait in the shop to be handed over. */
export function unsentLines(order: Order): LineQuantity[] {
  if (!isInShop(order)) return order.unsent;
  return order.lines
    .filter(isHandedOver)
    .map(({ line, quantity }) => ({ line, quantity: quantity - refundedUnits(order, line) }))
    .filter(({ quantity }) => quantity > 0);
}

/** Those that were refunded before they left. */
export function unitsWithheld(order: Order, line: number): number {
  return (lineOf(order, line)?.quantity ?? 0) - unitsOut(order, line) - unitsIn(unsentLines(order), line);
}

/** Units have no names, so a refund that is not for returned goods is first for what was lost, then for what waits. */
export function refundedAndNotReturned(order: Order, line: number): number {
  const forReturned = order.returns.filter(isReceived).map(({ id, notBack }) => {
    const refunded = order.account.refunds
      .filter(({ returnId }) => returnId === id)
      .flatMap(({ lines }) => lines);
    return Math.max(unitsIn(refunded, line) - unitsIn(notBack, line), 0);
  });
  return refundedUnits(order, line) - sum(forReturned);
}

export function lostUnitsToRefund(order: Order, line: number): number {
  const lost = unitsSent(order, line, 'lost');
  const refunded = Math.max(refundedAndNotReturned(order, line) - unitsWithheld(order, line), 0);
  return Math.max(lost - refunded, 0);
}

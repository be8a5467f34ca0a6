import type { FulfilmentState, LineQuantity, OrderLine } from '@rigshop/contracts/orders';
import { isHandedOver, isRamburs, isVoid, unitsIn } from '@rigshop/contracts/order-rules';
import { awaitedLines } from '../backorders/awaited';
import type { Order } from '../lifecycle/order';
import { hasGoodsInShop } from '../lifecycle/status';
import { restockableUnits } from '../returns/quantities';
import { refundedAndNotReturned, unitsOut, unitsSent, unitsWithheld } from './unsent';

/** With nothing delivered and nothing on its way, the sale is off, whatever had yet to leave. */
function stateOf({ shipments }: Order, unsent: LineQuantity[]): FulfilmentState {
  const states = shipments.map(({ state }) => state);
  if (states.includes('picked_up')) return 'picked_up';
  if (states.includes('shipped')) return 'shipped';
  if (states.includes('delivered')) return unsent.length > 0 ? 'shipped' : 'delivered';
  return states.includes('refused') ? 'refused' : 'lost';
}

/** What was withheld stays so, and nothing that is on sale again is shipped. */
function waitingAfter(before: Order, order: Order, { line, quantity, restocked }: OrderLine): number {
  const refunded = refundedAndNotReturned(order, line) - unitsSent(order, line, 'lost');
  const withheld = Math.max(unitsWithheld(before, line), refunded);
  return Math.min(quantity - unitsOut(order, line) - withheld, quantity - restocked);
}

/** Units that never came end with the sale, like refunded ones. So they are not there for staff to restock. */
function withoutAwaited(order: Order): OrderLine[] {
  const awaited = awaitedLines(order);
  return order.lines.map((item) => ({ ...item, restocked: item.restocked + unitsIn(awaited, item.line) }));
}

/** Once goods have left, an order's state and what it has yet to send follow from its shipments and its refunds. */
export function followShipments(before: Order, order: Order): Order {
  const isUnderWay = before.fulfilmentState === 'shipped' || hasGoodsInShop(before);
  if (!isUnderWay || before.shipments.length + order.shipments.length === 0) return order;
  // The AWB of its only parcel was cancelled.
  if (order.shipments.length === 0)
    return { ...order, unsent: [], fulfilmentState: isRamburs(order.details) ? 'confirmed' : 'open' };

  const unsent = order.lines
    .filter(isHandedOver)
    .map((item) => ({ line: item.line, quantity: waitingAfter(before, order, item) }))
    .filter(({ quantity }) => quantity > 0);
  const moved = { ...order, unsent, fulfilmentState: stateOf(order, unsent) };
  if (isVoid(moved)) return { ...moved, unsent: [], lines: withoutAwaited(moved) };

  // What is refunded before it leaves goes back on sale with no inspection.
  const lines = order.lines.map((item) => {
    const more =
      item.type === 'product'
        ? Math.max(unitsWithheld(moved, item.line) - unitsWithheld(before, item.line), 0)
        : 0;
    return { ...item, restocked: item.restocked + Math.min(more, restockableUnits(moved, item)) };
  });
  return { ...moved, lines };
}

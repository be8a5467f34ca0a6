import type { AwaitedGoods, CheckedLine } from '@rigshop/contracts/catalog';
import type { LineQuantity } from '@rigshop/contracts/orders';
import { lineOf, unitsIn } from '@rigshop/contracts/order-rules';
import { sum } from '@rigshop/money';
import { addWorkingDays, instantOf, type Day } from '@rigshop/romania/calendar';
import type { Order } from '../lifecycle/order';
import { unsentLines } from '../shipments/unsent';

/** News may come late or twice, so each product keeps its highest revision. */
export function withNews(known: AwaitedGoods[], news: AwaitedGoods[] = []): AwaitedGoods[] {
  const inOrder = [...known, ...news].toSorted((a, b) => a.revision - b.revision);
  return [...new Map(inOrder.map((goods) => [goods.productId, goods])).values()];
}

/** The catalog gives up awaited units first. Its word on that comes after the buyer has been told of the edit. */
export function awaitedAfterEdit(before: Order, after: Order): AwaitedGoods[] {
  const unitsOf = ({ lines }: Order, productId: number): number =>
    sum(lines.map(({ type, id, quantity }) => (type === 'product' && id === productId ? quantity : 0)));
  return before.awaited.map((goods) => {
    const removed = Math.max(unitsOf(before, goods.productId) - unitsOf(after, goods.productId), 0);
    return { ...goods, quantity: Math.max(goods.quantity - removed, 0) };
  });
}

/** The units that are yet to be handed over and are not in the shop. */
export function awaitedLines(order: Order): (LineQuantity & { dueOn: Day | null })[] {
  if (order.awaited.length === 0) return [];
  const unsent = unsentLines(order).map((units) => ({ ...units, id: lineOf(order, units.line)?.id }));
  return unsent.flatMap(({ id, line, quantity }, at) => {
    const goods = order.awaited.find(({ productId }) => productId === id);
    // Of one product's lines, the latest wait first.
    const later = sum(unsent.slice(at + 1).map((other) => (other.id === id ? other.quantity : 0)));
    const missing = Math.min(quantity, (goods?.quantity ?? 0) - later);
    return goods && missing > 0 ? { line, quantity: missing, dueOn: goods.dueOn } : [];
  });
}

export function awaitsGoods(order: Order): boolean {
  return awaitedLines(order).length > 0;
}

/** The units that could be handed over today. */
export function linesOnShelf(order: Order): LineQuantity[] {
  const awaited = awaitedLines(order);
  return unsentLines(order)
    .map(({ line, quantity }) => ({ line, quantity: quantity - unitsIn(awaited, line) }))
    .filter(({ quantity }) => quantity > 0);
}

/** Null when it waits for nothing, or for something that no supplier has promised. */
export function goodsDueOn(order: Order): Day | null {
  const days = awaitedLines(order).map(({ dueOn }) => dueOn);
  return days.includes(null)
    ? null
    : (days
        .filter((day) => day !== null)
        .toSorted()
        .at(-1) ?? null);
}

/** When its buyer is to hear of a delay. The morning after leaves time to receive what came on the day. */
export function lateAtOf(order: Order): string | null {
  const day = goodsDueOn(order);
  return day === null || day === order.missedDay
    ? null
    : instantOf(addWorkingDays(day, 1), '12:00').toISOString();
}

/** A cart leaves together, so it waits for its slowest line. */
export function waitDaysOf(lines: Pick<CheckedLine, 'wait'>[]): number {
  return Math.max(0, ...lines.map(({ wait }) => wait?.days ?? 0));
}

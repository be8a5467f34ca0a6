import { isHandedOver, isOpenReturn, isVoid } from '@rigshop/contracts/order-rules';
import type { OrderLine } from '@rigshop/contracts/orders';
import type { Order } from '../lifecycle/order';
import { isInShop } from '../lifecycle/status';

const MAX_EDITS = 50;

type Obstacle = 'order_cancelled' | 'goods_left' | 'edit_of_job' | 'edit_during_return' | 'too_many_edits';

/** An AWB that is being made already states what its parcel holds and collects. */
export function obstacleToEdit(order: Order): Obstacle | null {
  if (order.job) return 'edit_of_job';
  if (isVoid(order)) return 'order_cancelled';
  if (!isInShop(order) || order.awbs.some(({ state }) => state === 'making')) return 'goods_left';
  if (order.returns.some(isOpenReturn)) return 'edit_during_return';
  return order.edits.length < MAX_EDITS ? null : 'too_many_edits';
}

/** A refund states its line's price, so that line stays as it is. The rest of it can be refunded too. */
export function isFixed({ account }: Order, line: OrderLine['line'] | 'delivery'): boolean {
  return account.refunds.some(({ lines }) => lines.some((refunded) => refunded.line === line));
}

export function removableUnits(order: Order, item: OrderLine): number {
  return isHandedOver(item) && !isFixed(order, item.line) ? item.quantity : 0;
}

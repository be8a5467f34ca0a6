import { advanceDue } from '@rigshop/contracts/advances';
import type { PricedLine } from '@rigshop/contracts/catalog';
import { goesByCourier, isRamburs } from '@rigshop/contracts/order-rules';
import type { FulfilmentState, LineQuantity, OrderDetails } from '@rigshop/contracts/orders';
import { least, type Bani } from '@rigshop/money';
import { ApiError } from '@rigshop/service-kit/errors';
import { isDeepStrictEqual } from 'node:util';
import { awaitedAfterEdit } from '../backorders/awaited';
import type { BuyerVat, Change, EditRecord, Order } from '../lifecycle/order';
import { balance, isCovered } from '../lifecycle/status';
import { editLines } from './edit-lines';
import { feeAfter, priceEdit, withCoupon, type Weighing } from './price-edit';

export interface Edit extends Partial<Pick<EditRecord, 'holdId' | 'returnId' | 'request'>> {
  add: PricedLine[];
  remove: LineQuantity[];
  details?: OrderDetails;
  /** A fee of staff's own. Only the owner may go below both the order's and the rule's. */
  fee?: { amount: Bani; mayWaive: boolean };
  /** For an order that gains its first goods that are listed for reverse charge. */
  buyerVat?: BuyerVat | null;
}

function feeOf(before: Order, after: Order, { fee }: Edit, weighing: Weighing): Bani {
  const byRule = feeAfter(before, after, weighing);
  if (!fee || !goesByCourier(after.details)) return byRule;
  if (
    !fee.mayWaive &&
    fee.amount < least(byRule, goesByCourier(before.details) ? before.delivery.total : byRule)
  )
    throw new ApiError(403, 'fee_below_limit');
  return fee.amount;
}

/**
 * Staff who turn it into ramburs have just spoken to its buyer. It stays open while the buyer has something to pay
 * beforehand, which a confirmed order would not let them. What was set aside lacks the goods that were added.
 */
function stateAfter(before: Order, after: Order, { add }: Edit): FulfilmentState {
  const isCollectable = !after.cardOnlyAtCounter && advanceDue(after, balance(after)) === 0;
  if (goesByCourier(after.details) !== goesByCourier(before.details))
    return isRamburs(after.details) && !isCovered(after) && isCollectable ? 'confirmed' : 'open';
  if (before.fulfilmentState === 'confirmed' && !isCollectable) return 'open';
  const isIncomplete =
    before.fulfilmentState === 'ready_for_pickup' && add.some(({ type }) => type === 'product');
  return isIncomplete ? 'open' : before.fulfilmentState;
}

function destinationOf({ details }: Order): unknown[] {
  return [details.deliveryMethod, details.shippingAddress, details.locker, !!details.express];
}

/** The order with other lines or another delivery, and with its coupon, fee, VAT and cash ceiling judged again. */
export function applyEdit(order: Order, edit: Edit, weighing: Weighing): Change {
  const { added, removed, ...lines } = editLines(order, edit.add, edit.remove);
  const { details = order.details, holdId = null, returnId = null, request = null } = edit;
  const buyerVat = order.buyerVat ?? edit.buyerVat ?? null;
  const unpriced = { ...order, ...lines, details, buyerVat };
  const discounted = { ...unpriced, lines: withCoupon(unpriced) };
  const pricing = priceEdit(order, discounted, feeOf(order, discounted, edit, weighing), weighing);
  const after = { ...unpriced, ...pricing };
  const isRedirected = !isDeepStrictEqual(destinationOf(after), destinationOf(order));
  if (added.length + removed.length === 0 && !isRedirected && after.total === order.total)
    throw new ApiError(422, 'edit_empty');

  const revision = order.revision + 1;
  const { total: totalBefore, wasPaid } = order;
  const at = weighing.now.toISOString();
  const record = {
    revision,
    at,
    added,
    removed,
    isRedirected,
    totalBefore,
    wasPaid,
    holdId,
    returnId,
    request,
  };
  return {
    event: isCovered(after) && !isCovered(order) ? 'paid' : 'updated',
    fields: {
      ...lines,
      ...pricing,
      details,
      buyerVat,
      awaited: awaitedAfterEdit(order, after),
      fulfilmentState: stateAfter(order, after, edit),
      ...(isRedirected && { destinationProblem: null }),
      edits: [...order.edits, record],
      repricing: { revision, amountPaid: order.account.totalReceived },
    },
  };
}

import { isAgreed, isHandedOver, unitsIn } from '@rigshop/contracts/order-rules';
import type { Moment } from '../lifecycle/fulfilling';
import type { Change, Order, ReturnRecord } from '../lifecycle/order';
import { awaitsOutflow } from '../lifecycle/outflow';
import { balance, hasRefundedLines } from '../lifecycle/status';
import { extend } from '../lifecycle/term';
import { applyEdit } from './apply-edit';
import { obstacleToEdit } from './editable';

/** Its buyer can give up some of it and pay for the rest. Of a paid order, the units are refunded instead. */
export function mayBeLowered(order: Order): boolean {
  // A company's own prices were given for the whole, and no law lets it keep the cheap part alone.
  if (order.details.company && order.lines.some(isAgreed)) return false;
  const isMoneySettled = !awaitsOutflow(order) && !hasRefundedLines(order);
  return obstacleToEdit(order) === null && isMoneySettled && balance(order).outstanding > 0;
}

/**
 * A withdrawal from a part of an unpaid order is an edit, and leaves staff nothing to do. It must be taken while the
 * catalog is away, so the goods are not weighed: a fee that comes back has no surcharge.
 */
export function withdrawPart(order: Order, request: ReturnRecord, moment: Moment): Change | null {
  const keepsSome = order.lines.some(
    (item) => isHandedOver(item) && item.quantity > unitsIn(request.lines, item.line),
  );
  if (!keepsSome || !mayBeLowered(order)) return null;
  const edit = { add: [], remove: request.lines, returnId: request.id };
  const { event, fields } = applyEdit(order, edit, { ...moment, measures: new Map() });
  // Without its coupon it may be too dear for ramburs. The buyer then has the time to pay another way.
  const isUnconfirmed = fields.fulfilmentState !== order.fulfilmentState && order.term.payBy !== null;
  const term = isUnconfirmed
    ? extend(order.term, moment.settings.expiry.banktransfer, moment.now)
    : order.term;
  return { event, fields: { ...fields, term, returns: [...order.returns, { ...request, state: 'closed' }] } };
}

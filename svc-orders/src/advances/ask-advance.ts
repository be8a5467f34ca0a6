import type { Settings } from '@rigshop/contracts/catalog';
import type { AdvanceRequest } from '@rigshop/contracts/orders';
import { percentOf, toBani } from '@rigshop/money';
import { ApiError } from '@rigshop/service-kit/errors';
import type { Decision, Order } from '../lifecycle/order';
import { balance, isInShop } from '../lifecycle/status';
import { extend, payByOf } from '../lifecycle/term';
import { allows } from '../lifecycle/transitions';
import { isChargeable } from '../vat/reprice';

/** An order whose buyer can still choose how to pay, or a job, which is paid at the counter. */
export function takesAdvance(order: Order): boolean {
  if (isChargeable(order) || order.details.atTill || order.term.overdueRevision !== null) return false;
  return order.job ? isInShop(order) && balance(order).outstanding > 0 : allows(order, 'choose_method');
}

/** A percent becomes a sum at once, so what the buyer was told stays true. They get the time of a transfer to pay it. */
export function askAdvance(request: AdvanceRequest, { expiry }: Settings, now: Date): Decision {
  return (order) => {
    const { total, term, details, advance: earlier } = order;
    const amount = request.percent ? percentOf(total, request.percent) : toBani(request.amount ?? 0);
    if (amount === (earlier?.amount ?? 0)) return null;
    if (amount > 0 && !takesAdvance(order))
      throw new ApiError(
        409,
        'order_not_payable',
        'An advance is asked for while an order is unpaid, and not yet confirmed',
      );
    if (amount > 0 && amount >= total) throw new ApiError(409, 'advance_too_large');
    const restInCash = details.paymentMethod === 'cash' || (!!earlier?.amount && earlier.restInCash);
    return {
      event: 'updated',
      fields: {
        advance: { amount, revision: order.revision + 1, restInCash },
        ...(amount > 0 && payByOf(order) !== null && { term: extend(term, expiry.banktransfer, now) }),
      },
    };
  };
}

import { awaitsRest } from '@rigshop/contracts/advances';
import type { Settings } from '@rigshop/contracts/catalog';
import { onlineMethod, type PaymentMethod } from '@rigshop/contracts/orders';
import { goesByCourier, isRamburs, isVoid, isWithdrawnUnpaid } from '@rigshop/contracts/order-rules';
import { ApiError } from '@rigshop/service-kit/errors';
import { takesRamburs } from '../places/locker-rules';
import type { LockerRow } from '../places/tables';
import type { Decision, Order } from './order';
import { balance, hasRefundedLines, isCovered, isInShop, paymentStateOf, reverseSale } from './status';
import { extend, payByOf, withClaim } from './term';
import { allows } from './transitions';

/** For an order that was held by a payment which then came to nothing. */
const SECOND_CHANCE = { remindAfterHours: 1, expireAfterHours: 24 };

export function orderIsOff({ cancelReason }: Order): ApiError {
  return new ApiError(409, cancelReason === 'expired' ? 'order_expired' : 'order_cancelled');
}

export function refuseUnusableMethod(
  { details, cardOnlyAtCounter }: Pick<Order, 'details' | 'cardOnlyAtCounter'>,
  { bank }: Settings,
): void {
  if (details.paymentMethod === 'banktransfer' && bank.iban === '') {
    throw new ApiError(422, 'payment_method_unavailable', 'The shop has no bank account set');
  }
  if (cardOnlyAtCounter && isRamburs(details)) {
    throw new ApiError(422, 'cash_ceiling_exceeded');
  }
}

function refuseUnlessPayable(order: Order): void {
  if (isVoid(order)) throw orderIsOff(order);
  if (order.term.overdueRevision !== null) throw orderIsOff({ ...order, cancelReason: 'expired' });
  if (paymentStateOf(order) === 'pending')
    throw new ApiError(409, 'payment_checking', 'The provider is still reviewing the last payment');
  if (isWithdrawnUnpaid(order))
    throw new ApiError(409, 'order_not_payable', 'This order was withdrawn from, and takes no payment');
  if (!allows(order, 'choose_method'))
    throw new ApiError(409, 'order_not_payable', 'This order is paid, or is paid at handover');
}

/** The term counts from the order's placing, so changing back and forth gains no time. Only ramburs needs `locker`. */
export function chooseMethod(
  paymentMethod: PaymentMethod,
  settings: Settings,
  locker?: LockerRow | null,
): Decision {
  return (order) => {
    refuseUnlessPayable(order);
    if (paymentMethod === order.details.paymentMethod) return null;
    if (order.paymentTerms && paymentMethod === 'cash')
      throw new ApiError(422, 'payment_method_unavailable', 'An order on terms is not paid at handover');
    const details = { ...order.details, paymentMethod };
    refuseUnusableMethod({ ...order, details }, settings);
    if (details.locker && isRamburs(details)) {
      const collects = locker?.id === details.locker.id && takesRamburs(locker, balance(order).outstanding);
      if (!collects) throw new ApiError(422, 'locker_takes_no_ramburs');
    }
    const term = extend({ ...order.term, claimed: false }, settings.expiry[paymentMethod], order.term.since);
    return { event: 'updated', fields: { details, term } };
  };
}

/** Only the buyer's word. `method` is how they say that they paid; cash is never paid from a distance. */
export function claimPayment(now: Date, method?: PaymentMethod): Decision {
  return (order) => {
    if (isVoid(order)) throw orderIsOff(order);
    const details = method && method !== 'cash' ? { ...order.details, paymentMethod: method } : order.details;
    if (allows(order, 'claim'))
      return { event: 'updated', fields: { details, term: withClaim(order.term, now) } };
    // A second claim gains no time, but tells staff where to look for the money.
    const isAnotherWay =
      paymentStateOf(order) === 'claimed' && details.paymentMethod !== order.details.paymentMethod;
    return isAnotherWay ? { event: 'updated', fields: { details } } : null;
  };
}

/** For goods that turn out not to have left. A receipt that was corrected meanwhile was then corrected before dispatch. */
export function backInShop(order: Order, now: Date): Partial<Order> {
  if (isCovered(order) || hasRefundedLines(order)) return {};
  const { term } = order;
  return { ...reverseSale(order), term: term.payBy === null ? term : extend(term, SECOND_CHANCE, now) };
}

/** An account comes whole, so a late or repeated one is simply older than what the order knows. */
export function applyAccount(account: Order['account'], now: Date): Decision {
  return (order) => {
    if (account.sequence <= order.account.sequence) return null;
    // Money that arrives answers the buyer's claim to have sent it.
    const term =
      account.totalReceived > order.account.totalReceived ? { ...order.term, claimed: false } : order.term;
    const after = { ...order, account, term };
    const becomesPaid = isCovered(after) && !isCovered(order);
    const wasHeld = order.account.attempt === 'pending';
    const expiresAgain = payByOf(order) === null && payByOf(after) !== null && !(wasHeld && term.retried);
    // An order that an edit made dearer is not covered either, and its invoice stands.
    const wasMistaken =
      balance(after).held < balance(order).held &&
      isInShop(order) &&
      !isCovered(after) &&
      !hasRefundedLines(after);
    // Whatever was chosen last, an order that a provider paid is not collected again at the door.
    const paidOnline = onlineMethod.safeParse(account.lastMethod).data;
    const bringsAdvance = awaitsRest(after, balance(after)) && !awaitsRest(order, balance(order));
    const takesCash = !order.paymentTerms && !(order.cardOnlyAtCounter && goesByCourier(order.details));
    const isRestInCash = bringsAdvance && order.advance?.restInCash && takesCash && !isCovered(after);
    return {
      event: becomesPaid ? 'paid' : 'updated',
      fields: {
        account,
        ...(becomesPaid && paidOnline && { details: { ...order.details, paymentMethod: paidOnline } }),
        ...(isRestInCash && { details: { ...order.details, paymentMethod: 'cash' } }),
        term: expiresAgain ? extend({ ...term, retried: term.retried || wasHeld }, SECOND_CHANCE, now) : term,
        ...(wasMistaken && reverseSale(order)),
      },
    };
  };
}

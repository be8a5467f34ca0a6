import { awaitsRest } from '@rigshop/contracts/advances';
import type { OrderFlag } from '@rigshop/contracts/orders';
import {
  hasLeft,
  isOpenReturn,
  isPaidToCourier,
  isRamburs,
  sellsNothing,
} from '@rigshop/contracts/order-rules';
import { isOutdated } from '../shipments/awb-state';
import { lostUnitsToRefund } from '../shipments/unsent';
import { owesOnTerms } from '../terms/due-date';
import type { Order } from './order';
import { balance, hasGoodsInShop, isInShop } from './status';

function leftUnpaid(order: Order): boolean {
  return isRamburs(order.details)
    ? order.fulfilmentState === 'delivered' && !isPaidToCourier(order)
    : hasLeft(order);
}

/** Some of its money came, or its goods left without it. */
export function isPartlyPaid(order: Order): boolean {
  const { held, outstanding } = balance(order);
  return outstanding > 0 && (held > 0 || leftUnpaid(order));
}

/** What staff should look at before they act. */
export function flagsOf(order: Order): OrderFlag[] {
  const { details, account } = order;
  const { outstanding, surplus } = balance(order);
  const { countyCode, city } = details.shippingAddress ?? {};
  const isUnclear = hasGoodsInShop(order) && (countyCode === null || city === '');
  const isOff = sellsNothing(order);
  // A sale through the cash register needs an invoice only on request.
  const isOnReceipt = !!account.fiscalReceipt || !!details.atTill;
  const needsInvoice = !isOff && !isOnReceipt && (!order.job || order.wasPaid);
  const isRestAgreed = !!order.paymentTerms || (awaitsRest(order, balance(order)) && !leftUnpaid(order));
  const raised: Partial<Record<OrderFlag, boolean>> = {
    address_unclear: isUnclear,
    ...(order.destinationProblem && { [order.destinationProblem]: hasGoodsInShop(order) && !isUnclear }),
    awb_outdated: order.awbs.some((awb) => isOutdated(order, awb)),
    parcel_lost: !isOff && order.lines.some(({ line }) => lostUnitsToRefund(order, line) > 0),
    billing_address_missing: needsInvoice && !details.billingAddress && !details.erased,
    partly_paid: isPartlyPaid(order) && !isRestAgreed,
    payment_overdue: !!order.paymentTerms?.isPastDue && owesOnTerms(order),
    overpaid: !isOff && surplus > 0,
    paid_but_cancelled: isOff && surplus > 0,
    courier_owes: isPaidToCourier(order) && outstanding > 0,
    refund_failed: account.refunds.some(({ state }) => state === 'failed'),
    return_open: order.returns.some(isOpenReturn),
    till_unfinished: !!details.atTill && isInShop(order),
    ...(order.buyerVat?.doubt && { [order.buyerVat.doubt]: !isOff }),
  };
  return [...(Object.keys(raised) as OrderFlag[]).filter((flag) => raised[flag]), ...account.alerts];
}

import { cuiOf, hasLeft, isRamburs, isVoid, wasSentUnpaid } from '@rigshop/contracts/order-rules';
import type { VatReview } from '@rigshop/contracts/orders';
import { isReverseCharged } from '@rigshop/contracts/reverse-charge';
import { toBani, toRon } from '@rigshop/money';
import { dayOf, type Day } from '@rigshop/romania/calendar';
import { isAbroad } from '@rigshop/romania/countries';
import { cuiDigits } from '@rigshop/romania/identifiers';
import { ApiError } from '@rigshop/service-kit/errors';
import { isAboveCashCeiling } from '../checkout/price-order';
import type { Moment } from '../lifecycle/fulfilling';
import type { BuyerVat, Change, Decision, Order } from '../lifecycle/order';
import { orderIsOff } from '../lifecycle/paying';
import { hasRefundedLines, isCovered, isInShop, reverseSale } from '../lifecycle/status';
import { termForNewTotal } from '../lifecycle/term';
import { qualifies, withReverseCharge } from './reverse-charge';

/** Its invoice is due, so its VAT is that of a day that has passed. */
export function isChargeable(order: Order): boolean {
  return order.wasPaid || hasLeft(order) || wasSentUnpaid(order);
}

export function taxDayOf(order: Order, now: Date): Day {
  return (isChargeable(order) && order.pricedOn) || dayOf(now);
}

/** Into reverse charge if it is out of it, and out if it is in. */
export function switched(order: Order): Pick<Order, 'lines' | 'total'> {
  return withReverseCharge(order, !isReverseCharged(order.lines));
}

/** A refund, a till's receipt and a courier's ramburs each state a sum that cannot follow. */
function refuseFixedPrice(order: Order, after: Order): void {
  if (hasRefundedLines(order)) throw new ApiError(409, 'price_fixed_by_refund');
  if (order.account.fiscalReceipt || order.details.atTill) throw new ApiError(409, 'price_fixed_by_receipt');
  if (!isRamburs(order.details)) return;
  if (hasLeft(order) && !(isCovered(order) && isCovered(after)))
    throw new ApiError(409, 'price_fixed_by_ramburs');
  if (after.cardOnlyAtCounter && !isCovered(after)) throw new ApiError(422, 'cash_ceiling_exceeded');
}

/**
 * The invoice is reversed and issued anew. What was paid stays, as a surplus to return or as a part of the new total.
 * Staff name that total, so that nobody changes it unawares, and the buyer has the full time to pay it.
 */
function switchVat(order: Order, { settings, now }: Moment, expectedTotal: number | undefined): Change {
  const priced = switched(order);
  const cardOnlyAtCounter = isAboveCashCeiling(priced.total, order.details.company !== null, settings);
  const after = { ...order, ...priced, cardOnlyAtCounter };
  refuseFixedPrice(order, after);
  if (expectedTotal === undefined || toBani(expectedTotal) !== priced.total) {
    const total = toRon(priced.total).toFixed(2);
    const message = `Reverse charge makes the total ${total} RON. To agree, send it as expectedTotal`;
    throw new ApiError(409, 'total_changes', message, { total });
  }
  return {
    event: isCovered(after) && !isCovered(order) ? 'paid' : 'updated',
    fields: {
      ...priced,
      cardOnlyAtCounter,
      billingRevision: order.billingRevision + 1,
      repricing: { revision: order.revision + 1, amountPaid: order.account.totalReceived },
      term: termForNewTotal(order, settings, now),
      ...(isInShop(order) && !isCovered(after) && reverseSale(order)),
    },
  };
}

/** Makes the price follow a correction of the buyer's company. `buyerVat` is the corrected one's. */
export function followingCompany(
  correct: Decision,
  buyerVat: BuyerVat | null,
  moment: Moment,
  expectedTotal?: number,
): Decision {
  return (order) => {
    const change = correct(order);
    const corrected = { ...order, ...change?.fields };
    if (!change || order.job || cuiOf(corrected.details) === cuiOf(order.details)) return change;
    const day = taxDayOf(order, moment.now);
    const applies = !!buyerVat?.paysVat && qualifies(order, moment.settings, day);
    const fields = { ...change.fields, buyerVat, ...(order.pricedOn && { pricedOn: day }) };
    if (applies === isReverseCharged(order.lines)) return { ...change, fields };
    const repricing = switchVat(corrected, moment, expectedTotal);
    return { ...repricing, fields: { ...fields, ...repricing.fields } };
  };
}

/** The new invoice must not give a VAT number to a firm that has none. From abroad, the `RO` only says whose code it is. */
function withoutVatNumber(details: Order['details']): Order['details'] {
  const { company, billingAddress } = details;
  return company && !isAbroad(billingAddress)
    ? { ...details, company: { ...company, cui: cuiDigits(company.cui) } }
    : details;
}

/** Staff's answer to a doubt: the price changes, or stays on their word. */
export function reviewVat({ keep, expectedTotal }: VatReview, moment: Moment): Decision {
  const { now } = moment;
  return (order) => {
    const { buyerVat } = order;
    if (!buyerVat?.doubt) return null;
    if (isVoid(order)) throw orderIsOff(order);
    const pricedOn = buyerVat.doubt === 'reverse_charge_ended' ? dayOf(now) : taxDayOf(order, now);
    const change = keep ? null : switchVat(order, moment, expectedTotal);
    return {
      event: change?.event ?? 'updated',
      fields: {
        ...change?.fields,
        ...(change && !buyerVat.paysVat && { details: withoutVatNumber(order.details) }),
        pricedOn,
        buyerVat: { ...buyerVat, doubt: null },
      },
    };
  };
}

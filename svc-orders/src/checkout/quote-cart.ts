import { holdRoutes, type CheckedLine, type PricedLine } from '@rigshop/contracts/catalog';
import { listTotal } from '@rigshop/contracts/order-rules';
import type { Quote, QuoteRequest } from '@rigshop/contracts/orders';
import { reverseChargedVat } from '@rigshop/contracts/reverse-charge';
import type { Language } from '@rigshop/contracts/wire';
import { sum, toEuroCents, toRon } from '@rigshop/money';
import { readAddress } from '@rigshop/romania/address';
import { dayOf } from '@rigshop/romania/calendar';
import { waitDaysOf } from '../backorders/awaited';
import { tryCoupon } from '../coupons/redeem';
import type { Dependencies } from '../dependencies';
import { findLocker } from '../places/find-place';
import { findBuyerVat } from '../vat/buyer-vat';
import { boxOfCart } from './delivery-fee';
import { offerLockers } from './offer-lockers';
import type { Purchase } from './place-order';
import { priceOrder, subtotalOf } from './price-order';

type Availability = Pick<CheckedLine, 'onSale' | 'obtainable' | 'wait'>;

/** What can be had of a product goes to its first lines. A free line is always there. */
function availabilityOf(line: PricedLine, before: PricedLine[], checked: CheckedLine[]): Availability {
  const isSame = ({ type, id }: PricedLine): boolean => type === line.type && id === line.id;
  const { onSale = true, obtainable = Infinity, wait } = checked.find(isSame) ?? {};
  const taken = sum(before.filter(isSame).map(({ quantity }) => quantity));
  return { onSale, obtainable: Math.max(Math.min(line.quantity, obtainable - taken), 0), wait };
}

export async function quoteCart(
  { database, catalog, settings, now }: Dependencies,
  request: QuoteRequest,
  language: Language,
  priceLines?: Purchase['priceLines'],
): Promise<Quote> {
  const { cartItems, deliveryMethod, lockerId, withLockers, express, city, county, asCompany, couponCode } =
    request;
  const { lines: checked = [], settingsVersion } =
    cartItems.length > 0
      ? await catalog(holdRoutes.check, { body: { lines: cartItems, mayAwait: 'order' } })
      : {};
  const terms = await settings(settingsVersion);
  const lines = priceLines?.(checked, terms) ?? checked;
  const toLocker = deliveryMethod === 'locker';
  const locker = toLocker && lockerId ? await findLocker(database.manager, lockerId) : null;
  const box = boxOfCart(checked);
  const payer = { company: request.cui ? { cui: request.cui } : null, billingAddress: null };
  const buyer = {
    deliveryMethod,
    express,
    countyCode: (toLocker ? locker?.address : readAddress('', city, county))?.countyCode ?? null,
    grams: box.grams,
    isCompany: asCompany || !!request.cui,
    paysVat: (await findBuyerVat(catalog, payer, lines))?.paysVat,
  };
  const subtotal = subtotalOf(lines);
  const coupon = couponCode ? await tryCoupon(database.manager, couponCode, lines, now()) : null;
  const pricing = priceOrder(lines, buyer, terms, dayOf(now()), coupon);
  const { total, delivery, cardOnlyAtCounter } = pricing;
  return {
    lines: lines.map((line, at) => ({
      ...line,
      ...availabilityOf(line, lines.slice(0, at), checked),
      name: line.name[language],
      price: toRon(line.unitPrice),
      total: toRon(listTotal(line)),
      reverseCharge: !!pricing.lines[at]?.reverseCharge,
    })),
    waitDays: waitDaysOf(checked),
    subtotal: toRon(subtotal),
    discount: toRon(coupon?.discount ?? 0),
    coupon: coupon && { ...coupon, minimum: toRon(coupon.minimum) },
    reverseChargedVat: toRon(reverseChargedVat(pricing.lines)),
    deliveryFee: toRon(delivery.total),
    total: toRon(total),
    totalInEuro: toEuroCents(total, terms.payments.eurPerRon) / 100,
    aboveCashCeiling: cardOnlyAtCounter,
    lockers: toLocker || withLockers ? await offerLockers(database.manager, locker, box, total) : null,
  };
}

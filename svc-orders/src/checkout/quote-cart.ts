import { holdRoutes } from '@rigshop/contracts/catalog';
import { listTotal } from '@rigshop/contracts/order-rules';
import type { Quote, QuoteRequest } from '@rigshop/contracts/orders';
import { reverseChargedVat } from '@rigshop/contracts/reverse-charge';
import type { Language } from '@rigshop/contracts/wire';
import { toEuroCents, toRon } from '@rigshop/money';
import { readAddress } from '@rigshop/romania/address';
import { dayOf } from '@rigshop/romania/calendar';
import { waitDaysOf } from '../backorders/awaited';
import { tryCoupon } from '../coupons/redeem';
import type { Dependencies } from '../dependencies';
import { findLocker } from '../places/find-place';
import { findBuyerVat } from '../vat/buyer-vat';
import { boxOfCart } from './delivery-fee';
import { offerLockers } from './offer-lockers';
import { priceOrder, subtotalOf } from './price-order';

export async function quoteCart(
  { database, catalog, settings, now }: Dependencies,
  request: QuoteRequest,
  language: Language,
): Promise<Quote> {
  const { cartItems, deliveryMethod, lockerId, withLockers, express, city, county, asCompany, couponCode } =
    request;
  const { lines, settingsVersion } = await catalog(holdRoutes.check, {
    body: { lines: cartItems, mayAwait: 'order' },
  });
  const toLocker = deliveryMethod === 'locker';
  const locker = toLocker && lockerId ? await findLocker(database.manager, lockerId) : null;
  const box = boxOfCart(lines);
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
  const coupon = couponCode ? await tryCoupon(database.manager, couponCode, subtotal, now()) : null;
  const terms = await settings(settingsVersion);
  const pricing = priceOrder(lines, buyer, terms, dayOf(now()), coupon);
  const { total, delivery, cardOnlyAtCounter } = pricing;
  return {
    lines: lines.map((line, at) => ({
      ...line,
      name: line.name[language],
      price: toRon(line.unitPrice),
      total: toRon(listTotal(line)),
      reverseCharge: !!pricing.lines[at]?.reverseCharge,
    })),
    waitDays: waitDaysOf(lines),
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

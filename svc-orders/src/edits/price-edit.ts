import type { Measure } from '@rigshop/contracts/couriers';
import { goesByCourier, listTotal } from '@rigshop/contracts/order-rules';
import type { OrderLine, OrderPricing } from '@rigshop/contracts/orders';
import { isReverseCharged } from '@rigshop/contracts/reverse-charge';
import { least, minus, most, splitVat, spread, sum, type Bani } from '@rigshop/money';
import { ApiError } from '@rigshop/service-kit/errors';
import { deliveryFee } from '../checkout/delivery-fee';
import { isAboveCashCeiling } from '../checkout/price-order';
import { couponBase, worthOf } from '../coupons/redeem';
import type { Moment } from '../lifecycle/fulfilling';
import type { Order } from '../lifecycle/order';
import { measureBox } from '../shipments/measure-box';
import { taxDayOf } from '../vat/reprice';
import { qualifies, withReverseCharge } from '../vat/reverse-charge';
import { isFixed } from './editable';

export interface Weighing extends Moment {
  /** Of one unit, by product. One that is missing weighs nothing. */
  measures: Map<number, Measure>;
}

export function boxOf({ lines }: Order, { measures }: Weighing): Measure {
  return measureBox(
    lines.flatMap(({ type, id, quantity }) => {
      const measure = type === 'product' && measures.get(id);
      return measure ? { measure, quantity } : [];
    }),
  );
}

/** By the terms that the coupon had when it was used. Its dates and its uses are not asked about again. */
export function withCoupon(order: Order): OrderLine[] {
  const { lines, couponTerms } = order;
  const fixed = lines.filter(({ line }) => isFixed(order, line));
  const bases = lines.map((item) => (fixed.includes(item) ? 0 : couponBase(item)));
  const worth = minus(
    couponTerms ? worthOf(couponTerms, lines) : 0,
    ...fixed.map(({ discount }) => discount),
  );
  const discounts = spread(least(most(worth, 0), sum(bases)), bases);
  return lines.map((item, at) => (fixed.includes(item) ? item : { ...item, discount: discounts[at] ?? 0 }));
}

function feeByRule(order: Order, weighing: Weighing): Bani {
  const { details, lines } = order;
  const goods = sum(lines.map((item) => minus(listTotal(item), item.discount)));
  const countyCode = details.shippingAddress?.countyCode ?? null;
  const delivery = { ...details, countyCode, grams: boxOf(order, weighing).grams };
  return deliveryFee(weighing.settings.delivery, goods, delivery);
}

/** A fee changes only with what the edit changes, and not because the shop's rule has since it was agreed. */
export function feeAfter(before: Order, after: Order, weighing: Weighing): Bani {
  if (!goesByCourier(after.details)) return 0;
  const fee = feeByRule(after, weighing);
  const isAsBefore = goesByCourier(before.details) && fee === feeByRule(before, weighing);
  return isAsBefore || isFixed(before, 'delivery') ? before.delivery.total : fee;
}

/** Likewise, staff's word on reverse charge stands until an edit crosses the threshold. */
function isReverseChargedAfter(before: Order, after: Order, { settings, now }: Moment): boolean {
  const isDue = (order: Order): boolean =>
    !!order.buyerVat?.paysVat && qualifies(order, settings, taxDayOf(before, now));
  return isDue(after) === isDue(before) ? isReverseCharged(before.lines) : isDue(after);
}

/** The edited order's sums, at the rate of VAT that it was placed at. `after` has its coupon already. */
export function priceEdit(
  before: Order,
  after: Order,
  fee: Bani,
  moment: Moment,
): Pick<OrderPricing, 'lines' | 'delivery' | 'total' | 'cardOnlyAtCounter'> {
  const { vatRate } = before.delivery;
  const delivery = { total: fee, vatRate, vat: splitVat(fee, vatRate ?? 0).vat };
  const priced = withReverseCharge(
    { lines: after.lines, delivery },
    isReverseChargedAfter(before, after, moment),
  );
  const movesFixed = before.lines.some(
    ({ line, total }) =>
      isFixed(before, line) && priced.lines.some((each) => each.line === line && each.total !== total),
  );
  if (movesFixed) throw new ApiError(409, 'price_fixed_by_refund');
  if (isFixed(before, 'delivery') && fee !== before.delivery.total) throw new ApiError(409, 'line_refunded');
  const cardOnlyAtCounter = isAboveCashCeiling(priced.total, after.details.company !== null, moment.settings);
  return { ...priced, delivery, cardOnlyAtCounter };
}

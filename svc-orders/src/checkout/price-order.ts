import { pricedLine, type PricedLine, type Settings } from '@rigshop/contracts/catalog';
import { listTotal } from '@rigshop/contracts/order-rules';
import type { OrderPricing } from '@rigshop/contracts/orders';
import { minus, splitVat, spread, sum, toBani, type Bani } from '@rigshop/money';
import type { Day } from '@rigshop/romania/calendar';
import { couponBase } from '../coupons/redeem';
import { qualifies, withReverseCharge } from '../vat/reverse-charge';
import { deliveryFee, type Delivery } from './delivery-fee';

export interface Buyer extends Delivery {
  isCompany: boolean;
  paysVat?: boolean;
  /** One that was agreed, in place of the shop's rule. */
  deliveryFee?: Bani;
}

/** Before any coupon. */
export function subtotalOf(lines: readonly PricedLine[]): Bani {
  return sum(lines.map(listTotal));
}

export function isAboveCashCeiling(total: Bani, isCompany: boolean, { payments }: Settings): boolean {
  return total > toBani(isCompany ? payments.cashCeilingCompany : payments.cashCeilingPerson);
}

/**
 * The one calculation behind the quote and the order, so the total shown is the total charged. Reverse charge comes
 * last: a coupon and free delivery go by the prices with VAT, as for any other buyer.
 */
export function priceOrder(
  priced: readonly PricedLine[],
  buyer: Buyer,
  settings: Settings,
  pricedOn: Day,
  coupon: { code: string; discount: Bani } | null = null,
): OrderPricing {
  const vatRate = settings.invoicing.vatPayer ? settings.invoicing.vatRate : null;
  const taxed = (total: Bani): OrderPricing['delivery'] => ({
    total,
    vatRate,
    vat: splitVat(total, vatRate ?? 0).vat,
  });

  const discounts = spread(coupon?.discount ?? 0, priced.map(couponBase));
  const lines = priced.map((line, at) => {
    const discount = discounts[at] ?? 0;
    const amounts = { discount, ...taxed(minus(listTotal(line), discount)) };
    return { ...pricedLine.parse(line), ...amounts, line: at, units: [], restocked: 0, bookingId: null };
  });
  const goods = sum(lines.map(({ total }) => total));
  const delivery = taxed(
    buyer.deliveryFee ?? (subtotalOf(priced) === 0 ? 0 : deliveryFee(settings.delivery, goods, buyer)),
  );
  const applies = !!buyer.paysVat && qualifies({ lines, delivery }, settings, pricedOn);
  const charged = withReverseCharge({ lines, delivery }, applies);
  return {
    ...charged,
    delivery,
    pricedOn,
    couponCode: coupon?.code ?? null,
    cardOnlyAtCounter: isAboveCashCeiling(charged.total, buyer.isCompany, settings),
  };
}

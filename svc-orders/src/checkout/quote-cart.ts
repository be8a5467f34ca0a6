import { holdRoutes } from '@rigshop/contracts/catalog';
import type { Quote, QuoteRequest } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { toRon } from '@rigshop/money';
import { readAddress } from '@rigshop/romania/address';
import type { Dependencies } from '../dependencies';
import { priceOrder } from './price-order';

export async function quoteCart(
  { catalog, settings }: Dependencies,
  { cartItems, deliveryMethod, city, county, asCompany }: QuoteRequest,
  language: Language,
): Promise<Quote> {
  const { lines, settingsVersion } = await catalog(holdRoutes.check, { body: { lines: cartItems } });
  const buyer = {
    deliveryMethod,
    countyCode: readAddress('', city, county).countyCode,
    isCompany: asCompany,
  };
  const { total, delivery, cardOnlyAtCounter } = priceOrder(lines, buyer, await settings(settingsVersion));
  return {
    lines: lines.map((line) => ({
      ...line,
      name: line.name[language],
      price: toRon(line.unitPrice),
      total: toRon(line.unitPrice * line.quantity),
    })),
    subtotal: toRon(total - delivery.total),
    deliveryFee: toRon(delivery.total),
    total: toRon(total),
    aboveCashCeiling: cardOnlyAtCounter,
  };
}

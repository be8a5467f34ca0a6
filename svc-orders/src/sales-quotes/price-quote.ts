import {
  holdRoutes,
  type CartLine,
  type CheckedLine,
  type PricedLine,
  type Settings,
} from '@rigshop/contracts/catalog';
import type { Payer } from '@rigshop/contracts/order-rules';
import type { NewSalesQuote } from '@rigshop/contracts/orders';
import { formatLei, toBani, toRon, type Bani } from '@rigshop/money';
import { dayOf } from '@rigshop/romania/calendar';
import { ApiError, isOutage } from '@rigshop/service-kit/errors';
import { boxOfCart } from '../checkout/delivery-fee';
import { priceOrder } from '../checkout/price-order';
import type { Dependencies } from '../dependencies';
import { cartOf, lowestPrice, priceStaffLines, type Pricer } from '../pricing/staff-lines';
import { findBuyerVat } from '../vat/buyer-vat';
import type { SalesQuote } from './tables';

type Pricing = SalesQuote['pricing'];

interface Wanted extends Pick<NewSalesQuote, 'items' | 'deliveryMethod' | 'deliveryFee'> {
  payer: Payer;
  /** Null while the address is not known, which pays the fee. */
  countyCode: string | null;
}

/** Who sets the prices. `granted` is what this company was quoted before, which anyone may repeat. */
export type Quoter = Pick<Pricer, 'staff' | 'reason'> & { granted?: { lines: PricedLine[]; fee?: Bani } };

export function cartOfQuote({ lines }: Pricing): CartLine[] {
  return cartOf(
    lines.flatMap(({ type, id, quantity }) => (type === 'product' ? { productId: id, quantity } : [])),
  );
}

function refuseOffSale(stock: CheckedLine[]): void {
  const gone = stock.filter(({ onSale }) => !onSale);
  if (gone.length === 0) return;
  const fields = Object.fromEntries(
    gone.map(({ id }) => [`product.${id}`, `The product with id ${id} is not on sale`]),
  );
  throw new ApiError(422, 'not_on_sale', Object.values(fields).join('; '), fields);
}

/** A clerk may lower the fee as far as any other price. */
function refuseLowFee(fee: Bani, usual: Bani, { granted, ...by }: Quoter, settings: Settings): void {
  const lowest = lowestPrice(usual, { ...by, settings });
  if (fee >= lowest || fee >= (granted?.fee ?? Infinity)) return;
  const message = `Delivery: a clerk can go down to ${toRon(lowest).toFixed(2)} RON`;
  throw new ApiError(403, 'price_below_limit', message, { product: 'Transport', lowest: formatLei(lowest) });
}

/** As an order would be priced today, though there may be too little stock. With no `by`, at the catalogue's prices. */
export async function priceQuote(
  { catalog, settings, now }: Dependencies,
  { items, deliveryMethod, deliveryFee, payer, countyCode }: Wanted,
  by: Quoter | null,
): Promise<{ pricing: Pricing; stock: CheckedLine[] }> {
  const cart = cartOf(items);
  const { lines: stock = [], settingsVersion } =
    cart.length > 0 ? await catalog(holdRoutes.check, { body: { lines: cart, mayAwait: 'order' } }) : {};
  refuseOffSale(stock);
  const current = await settings(settingsVersion);
  const lines: PricedLine[] = by
    ? priceStaffLines(items, stock, { ...by, settings: current, granted: by.granted?.lines })
    : stock;
  const { paysVat } = (await findBuyerVat(catalog, payer, lines)) ?? {};
  const buyer = { deliveryMethod, countyCode, grams: boxOfCart(stock).grams, isCompany: true, paysVat };
  const price = (fee?: Bani): Pricing =>
    priceOrder(lines, { ...buyer, deliveryFee: fee }, current, dayOf(now()));

  const usual = price();
  if (!by || deliveryMethod === 'pickup' || typeof deliveryFee !== 'number') return { pricing: usual, stock };
  refuseLowFee(toBani(deliveryFee), usual.delivery.total, by, current);
  return { pricing: price(toBani(deliveryFee)), stock };
}

/** Only a hint beside the quote, so a quote can be read, sent and withdrawn while the catalog is down. */
export async function checkStock({ catalog }: Dependencies, { pricing }: SalesQuote): Promise<CheckedLine[]> {
  const lines = cartOfQuote(pricing);
  if (lines.length === 0) return [];
  try {
    return (await catalog(holdRoutes.check, { body: { lines, mayAwait: 'order' } })).lines;
  } catch (error) {
    if (isOutage(error)) return [];
    throw error;
  }
}

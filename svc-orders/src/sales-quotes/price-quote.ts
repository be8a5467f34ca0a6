import { holdRoutes, type CartLine, type CheckedLine, type PricedLine } from '@rigshop/contracts/catalog';
import type { Payer } from '@rigshop/contracts/order-rules';
import type { NewSalesQuote } from '@rigshop/contracts/orders';
import { hasPermission } from '@rigshop/contracts/roles';
import { least, toBani, type Bani } from '@rigshop/money';
import { dayOf } from '@rigshop/romania/calendar';
import { ApiError, isOutage } from '@rigshop/service-kit/errors';
import { boxOfCart } from '../checkout/delivery-fee';
import { priceOrder } from '../checkout/price-order';
import type { Dependencies } from '../dependencies';
import { cartOf, priceStaffLines, type Pricer } from '../pricing/staff-lines';
import { findBuyerVat } from '../vat/buyer-vat';
import type { SalesQuote } from './tables';

type Pricing = SalesQuote['pricing'];

interface Wanted extends Pick<NewSalesQuote, 'items' | 'deliveryMethod' | 'deliveryFee'> {
  payer: Payer;
  /** Null while the address is not known, which pays the fee. */
  countyCode: string | null;
}

/** Who sets the prices. `granted` is what this company was quoted before, which anyone may keep. */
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

/** As in an order's edit, only the owner lowers the fee. */
function refuseLowFee(fee: Bani, usual: Bani, { staff, granted }: Quoter): void {
  if (fee < least(usual, granted?.fee ?? usual) && !hasPermission(staff.role, 'prices.override'))
    throw new ApiError(403, 'fee_below_limit');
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
  refuseLowFee(toBani(deliveryFee), usual.delivery.total, by);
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

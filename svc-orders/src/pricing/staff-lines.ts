import { pricedLine, type CartLine, type PricedLine, type Settings } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { isAgreed } from '@rigshop/contracts/order-rules';
import type { StaffLine } from '@rigshop/contracts/orders';
import { hasPermission } from '@rigshop/contracts/roles';
import { formatLei, minus, percentOf, sum, toBani, toRon, type Bani } from '@rigshop/money';
import { ApiError, invalid } from '@rigshop/service-kit/errors';

export interface Pricer {
  staff: StaffMember;
  settings: Settings;
  /** Null in a preview, which asks for none. */
  reason: string | null;
  /** Prices that the buyer already has. Anyone may repeat one, for as many units as its line has. */
  granted?: PricedLine[];
}

/** What the catalog is asked for. */
export function cartOf(lines: Pick<StaffLine, 'productId' | 'quantity'>[]): CartLine[] {
  return lines.flatMap(({ productId: id, quantity }) => (id ? { id, type: 'product', quantity } : []));
}

function freeLine({ name = '', price = 0, quantity, isWork }: StaffLine): PricedLine {
  return {
    id: 0,
    type: 'free',
    sku: null,
    name: { ro: name, en: name },
    imageUrl: null,
    unitPrice: toBani(price),
    quantity,
    warrantyMonths: 0,
    ...(isWork && { isWork }),
  };
}

function productLine({ productId, price, quantity }: StaffLine, catalogue: PricedLine[]): PricedLine {
  const listed = catalogue.find(({ type, id }) => type === 'product' && id === productId);
  if (!listed) throw new ApiError(422, 'not_on_sale', `The product with id ${productId} is not on sale`);
  const unitPrice = price === undefined ? listed.unitPrice : toBani(price);
  const own = unitPrice !== listed.unitPrice && { unitPrice, listPrice: listed.unitPrice };
  return { ...pricedLine.parse(listed), quantity, ...own };
}

/** One product at one price is one line. */
function merged(lines: PricedLine[]): PricedLine[] {
  const known = new Map<string | number, PricedLine>();
  for (const [at, line] of lines.entries()) {
    const key = line.type === 'product' ? `${line.id} ${line.unitPrice}` : at;
    known.set(key, { ...line, quantity: line.quantity + (known.get(key)?.quantity ?? 0) });
  }
  return [...known.values()];
}

function lowestPrice(listPrice: Bani, { staff, settings }: Pricer): Bani {
  if (hasPermission(staff.role, 'prices.override')) return 0;
  return minus(listPrice, percentOf(listPrice, settings.payments.clerkDiscountPercent));
}

function unitsAsCheapAs({ id, unitPrice }: PricedLine, lines: PricedLine[] = []): number {
  const asCheap = lines.filter(
    (line) => line.type === 'product' && line.id === id && line.unitPrice <= unitPrice,
  );
  return sum(asCheap.map(({ quantity }) => quantity));
}

function refuseBelowLimit(line: PricedLine, all: PricedLine[], by: Pricer): void {
  const { name, unitPrice, listPrice = unitPrice } = line;
  const lowest = lowestPrice(listPrice, by);
  if (unitPrice >= lowest || unitsAsCheapAs(line, all) <= unitsAsCheapAs(line, by.granted)) return;
  const message = `${name.en}: a clerk can go down to ${toRon(lowest).toFixed(2)} RON`;
  throw new ApiError(403, 'price_below_limit', message, { product: name.ro, lowest: formatLei(lowest) });
}

/** The lines as staff entered them. `catalogue` has today's prices of their products. */
export function priceStaffLines(lines: StaffLine[], catalogue: PricedLine[], by: Pricer): PricedLine[] {
  const priced = merged(
    lines.map((line) => (line.productId ? productLine(line, catalogue) : freeLine(line))),
  );
  for (const line of priced) refuseBelowLimit(line, priced, by);
  if (by.reason === '' && priced.some(isAgreed))
    throw invalid({ priceReason: 'Say why a line is free or has a price of its own' });
  return priced;
}

import type { OrderLine, OrderSnapshot, RefundedLine } from '@rigshop/contracts/orders';
import type { Localized } from '@rigshop/contracts/wire';
import { least, minus, most, plus, share, sum, times, toRon, type Bani } from '@rigshop/money';
import { soldLines } from '../orders/progress';
import { texts } from './texts';

export interface Amounts {
  net: Bani;
  vat: Bani;
  total: Bani;
}

/** A storno's quantities and amounts are negative. */
export interface InvoiceLine extends Amounts {
  line: RefundedLine['line'] | 'reduction' | 'advance';
  name: Localized;
  quantity: number;
  /** Null when the seller is exempt, and 0 under reverse charge. */
  vatRate: number | null;
  /** The buyer accounts for the VAT, so `vat` is 0 and `total` is `net`. */
  reverseCharge?: true;
  /** The part of `net` that is green stamp, for the whole quantity. It is shown, and never added to a sum. */
  greenStamp?: Bani;
  /** Of a reduction: what it takes off each line of the invoice. These have no units, and are not shown. */
  shares?: InvoiceLine[];
  /** The advance invoice that it reverses, or makes stand again. */
  advance?: { number: string; issuedAt: string };
}

/** As e-Factura names them: standard, reverse charge, and outside VAT. */
export type VatCategory = 'S' | 'AE' | 'O';

export interface VatGroup extends Amounts, Pick<InvoiceLine, 'vatRate'> {
  category: VatCategory;
}

export function vatCategoryOf({ vatRate, reverseCharge }: InvoiceLine): VatCategory {
  if (reverseCharge) return 'AE';
  return vatRate === null ? 'O' : 'S';
}

export function greenStampOf(lines: InvoiceLine[]): Bani {
  return sum(lines.map(({ greenStamp = 0 }) => greenStamp));
}

function withGreenStamp({ greenStamp: _replaced, ...line }: InvoiceLine, greenStamp: Bani): InvoiceLine {
  return greenStamp === 0 ? line : { ...line, greenStamp };
}

export function addUp(parts: Amounts[]): Amounts {
  const of = (amount: keyof Amounts): Bani => sum(parts.map((part) => part[amount]));
  return { net: of('net'), vat: of('vat'), total: of('total') };
}

export function isTaxedAlike(one: InvoiceLine, other: InvoiceLine): boolean {
  return one.vatRate === other.vatRate && one.reverseCharge === other.reverseCharge;
}

/** One unit for each rate, which is the sum of that rate's lines. */
export function onePerRate(lines: InvoiceLine[], line: InvoiceLine['line'], name: Localized): InvoiceLine[] {
  return byVatRate(lines).map(({ category, ...amounts }) => ({
    line,
    name,
    quantity: 1,
    ...amounts,
    ...(category === 'AE' && { reverseCharge: true }),
  }));
}

/** The sums of each rate. Lines under reverse charge are a group of their own. */
export function byVatRate(lines: InvoiceLine[]): VatGroup[] {
  const groups = new Map<string, VatGroup>();
  for (const line of lines) {
    const [category, { vatRate }] = [vatCategoryOf(line), line];
    const key = `${category} ${vatRate}`;
    groups.set(key, { category, vatRate, ...addUp([groups.get(key) ?? addUp([]), line]) });
  }
  return [...groups.values()];
}

/** In lei, with four decimals, or six where quantity times price would otherwise miss the line's net. */
export function netUnitPrice({ net, quantity }: InvoiceLine): number {
  const rounded = (decimals: number): number => Number(Math.abs(toRon(net) / quantity).toFixed(decimals));
  const isExact = Math.abs(rounded(4) * Math.abs(quantity) * 100 - Math.abs(net)) < 0.49;
  return rounded(isExact ? 4 : 6);
}

type Sold = Omit<InvoiceLine, 'net'>;

/** A coupon leaves the stamp as it is, until the price is too low to hold it. `greenStamp` is a unit's here. */
function saleLine({
  line,
  name,
  quantity,
  vatRate,
  vat,
  total,
  reverseCharge,
  greenStamp = 0,
}: Sold): InvoiceLine {
  const net = minus(total, vat);
  const sold = { line, name, quantity, vatRate, net, vat, total, ...(reverseCharge && { reverseCharge }) };
  return withGreenStamp(sold, least(times(greenStamp, quantity), net));
}

/** The order's own amounts, which are after its coupon. Nothing is calculated a second time. */
export function saleLines(order: OrderSnapshot): InvoiceLine[] {
  const name = texts.both(order.details.express ? 'express' : 'delivery');
  const fee = { ...order.delivery, line: 'delivery', name, quantity: 1 } as const;
  return [...soldLines(order), ...(fee.total > 0 ? [fee] : [])].map(saleLine);
}

/** Subtracting from zero never gives the negative zero that would print as `-0,00`. */
export function negated(lines: InvoiceLine[]): InvoiceLine[] {
  return lines.map((line) => ({
    ...withGreenStamp(line, minus(0, line.greenStamp ?? 0)),
    quantity: 0 - line.quantity,
    net: minus(0, line.net),
    vat: minus(0, line.vat),
    total: minus(0, line.total),
    ...(line.shares && { shares: negated(line.shares) }),
  }));
}

/** What is left once the lines of every invoice and storno are set against each other, on the latest one's terms. */
export function remainingLines(issued: InvoiceLine[]): InvoiceLine[] {
  const byLine = new Map<InvoiceLine['line'], InvoiceLine>();
  for (const line of issued.flatMap((each) => each.shares ?? each)) {
    const known = byLine.get(line.line);
    const both = known ? [known, line] : [line];
    const left = { ...line, quantity: sum(both.map(({ quantity }) => quantity)), ...addUp(both) };
    byLine.set(line.line, withGreenStamp(left, greenStampOf(both)));
  }
  return [...byLine.values()].filter(({ quantity }) => quantity > 0);
}

/** The part of what stands that a refund names. It is never more than stands, and the last unit takes the rest. */
export function refundedPart(remaining: InvoiceLine[], refunded: RefundedLine[]): InvoiceLine[] {
  return remaining.flatMap((line) => {
    const named = refunded.filter((each) => each.line === line.line);
    const quantity = sum(named.map((each) => each.quantity));
    if (named.length === 0) return [];
    if (quantity >= line.quantity) return [line];
    const total = least(sum(named.map((each) => each.total)), line.total);
    // Rounding can leave a ban of VAT with no net to carry it, or the reverse. The total is what was paid back.
    const vat = most(least(sum(named.map((each) => each.vat)), line.vat, total), minus(total, line.net));
    const [net, { greenStamp = 0 }] = [minus(total, vat), line];
    // Neither the part nor the rest may hold more stamp than net.
    const stamp = most(
      least(share(greenStamp, quantity, line.quantity), net),
      minus(plus(greenStamp, net), line.net),
    );
    return [withGreenStamp({ ...line, quantity, net, vat, total }, stamp)];
  });
}

/** What the order sells, less these refunds. */
export function linesAfter(order: OrderSnapshot, refunds: OrderSnapshot['refunds']): InvoiceLine[] {
  return refunds.reduce(
    (left, { lines }) => remainingLines([...left, ...negated(refundedPart(left, lines))]),
    saleLines(order),
  );
}

/** A reduction is shown as one unit for each rate, whichever lines share it. */
export function reductionLines(shares: InvoiceLine[]): InvoiceLine[] {
  return onePerRate(shares, 'reduction', texts.both('reduction')).map((line) => {
    const own = shares.filter((each) => isTaxedAlike(each, line));
    return withGreenStamp({ ...line, shares: own }, greenStampOf(own));
  });
}

/** The order's line that this one sells, if it is one. */
export function soldLineOf(order: OrderSnapshot, { line }: Pick<InvoiceLine, 'line'>): OrderLine | undefined {
  return order.lines.find((sold) => sold.line === line);
}

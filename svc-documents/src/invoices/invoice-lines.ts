import type { OrderSnapshot, RefundedLine } from '@rigshop/contracts/orders';
import type { Localized } from '@rigshop/contracts/wire';
import { least, minus, most, sum, toRon, type Bani } from '@rigshop/money';
import { soldLines } from '../orders/progress';
import { texts } from './texts';

export interface Amounts {
  net: Bani;
  vat: Bani;
  total: Bani;
}

/** A storno's quantities and amounts are negative. */
export interface InvoiceLine extends Amounts {
  line: RefundedLine['line'];
  name: Localized;
  quantity: number;
  vatRate: number | null;
}

export function addUp(parts: Amounts[]): Amounts {
  const of = (amount: keyof Amounts): Bani => sum(parts.map((part) => part[amount]));
  return { net: of('net'), vat: of('vat'), total: of('total') };
}

export function byVatRate(lines: InvoiceLine[]): (Amounts & Pick<InvoiceLine, 'vatRate'>)[] {
  return [...new Set(lines.map(({ vatRate }) => vatRate))].map((vatRate) => ({
    vatRate,
    ...addUp(lines.filter((line) => line.vatRate === vatRate)),
  }));
}

/** In lei, with four decimals, or six where quantity times price would otherwise miss the line's net. */
export function netUnitPrice({ net, quantity }: InvoiceLine): number {
  const rounded = (decimals: number): number => Number(Math.abs(toRon(net) / quantity).toFixed(decimals));
  const isExact = Math.abs(rounded(4) * Math.abs(quantity) * 100 - Math.abs(net)) < 0.49;
  return rounded(isExact ? 4 : 6);
}

/** The order's own amounts, which are after its coupon. Nothing is calculated a second time. */
export function saleLines(order: OrderSnapshot): InvoiceLine[] {
  const name = texts.both(order.details.express ? 'express' : 'delivery');
  const fee = { ...order.delivery, line: 'delivery', name, quantity: 1 } as const;
  return [...soldLines(order), ...(fee.total > 0 ? [fee] : [])].map((sold) => {
    const { line, quantity, vatRate, vat, total } = sold;
    return { line, name: sold.name, quantity, vatRate, net: minus(total, vat), vat, total };
  });
}

/** Subtracting from zero never gives the negative zero that would print as `-0,00`. */
export function negated(lines: InvoiceLine[]): InvoiceLine[] {
  return lines.map((line) => ({
    ...line,
    quantity: 0 - line.quantity,
    net: minus(0, line.net),
    vat: minus(0, line.vat),
    total: minus(0, line.total),
  }));
}

/** What is left once the lines of every invoice and storno are set against each other. */
export function remainingLines(issued: InvoiceLine[]): InvoiceLine[] {
  const byLine = new Map<InvoiceLine['line'], InvoiceLine>();
  for (const line of issued) {
    const known = byLine.get(line.line) ?? { ...line, quantity: 0, ...addUp([]) };
    byLine.set(line.line, { ...known, quantity: known.quantity + line.quantity, ...addUp([known, line]) });
  }
  return [...byLine.values()].filter(({ quantity }) => quantity > 0);
}

/** The part of what stands that a refund names. It is never more than stands, and the last unit takes the rest. */
export function refundedPart(remaining: InvoiceLine[], refunded: RefundedLine[]): InvoiceLine[] {
  return remaining.flatMap((line) => {
    const named = refunded.filter((each) => each.line === line.line);
    const quantity = sum(named.map((each) => each.quantity));
    if (quantity === 0) return [];
    if (quantity >= line.quantity) return [line];
    const total = least(sum(named.map((each) => each.total)), line.total);
    // Rounding can leave a ban of VAT with no net to carry it, or the reverse. The total is what was paid back.
    const vat = most(least(sum(named.map((each) => each.vat)), line.vat, total), minus(total, line.net));
    return [{ ...line, quantity, net: minus(total, vat), vat, total }];
  });
}

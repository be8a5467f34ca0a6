import type { PurchaseSnapshot, Settings } from '@rigshop/contracts/catalog';
import { sum, toBani, toRon } from '@rigshop/money';
import { issuerOf, type Issuer } from '../letterhead';

export interface OrderedLine extends Omit<PurchaseSnapshot['lines'][number], 'name' | 'received'> {
  name: string;
}

/** All in the supplier's language. */
export interface PurchaseContent
  extends Issuer, Pick<PurchaseSnapshot, 'number' | 'createdAt' | 'expectedOn' | 'currency' | 'note'> {
  kind: 'purchase_order';
  issuedAt: string;
  supplier: Pick<PurchaseSnapshot['supplier'], 'name' | 'cui'>;
  lines: OrderedLine[];
}

export function purchaseContent(
  order: PurchaseSnapshot,
  settings: Settings,
): Omit<PurchaseContent, 'issuedAt'> {
  const { number, createdAt, expectedOn, currency, note, supplier } = order;
  return {
    ...issuerOf(settings, supplier.language),
    kind: 'purchase_order',
    number,
    createdAt,
    expectedOn,
    currency,
    note,
    supplier: { name: supplier.name, cui: supplier.cui },
    lines: order.lines.map(({ name, received: _received, ...line }) => ({
      ...line,
      name: name[supplier.language],
    })),
  };
}

/** To the hundredth. A cost counts to four decimals, and is made whole first so that a half rounds up. */
export function valueOf({ cost, quantity }: Pick<OrderedLine, 'cost' | 'quantity'>): number | null {
  return cost === null ? null : Math.round((Math.round(cost * 10_000) * quantity) / 100) / 100;
}

/** Null while any line has no cost. */
export function totalOf(lines: OrderedLine[]): number | null {
  const known = lines.map(valueOf).filter((value) => value !== null);
  return known.length < lines.length ? null : toRon(sum(known.map(toBani)));
}

import { least, minus, most, share, spreadTaxed, type Bani } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { localize } from '@rigshop/service-kit/texts';
import type { InvoiceContent } from './invoice-content';
import { addUp, isTaxedAlike, onePerRate, type Amounts, type InvoiceLine } from './invoice-lines';
import { texts } from './texts';

const withAmounts = (line: InvoiceLine, total: Bani, vat: Bani): InvoiceLine => ({
  ...line,
  total,
  vat,
  net: minus(total, vat),
});

/** What the sale has at this line's rate, beyond these advances. */
function roomAt(line: InvoiceLine, sale: InvoiceLine[], advances: InvoiceLine[]): Amounts {
  const [sold, taken] = [sale, advances].map((lines) =>
    addUp(lines.filter((each) => isTaxedAlike(each, line))),
  );
  const total = most(minus(sold?.total ?? 0, taken?.total ?? 0), 0);
  const vat = least(most(minus(sold?.vat ?? 0, taken?.vat ?? 0), 0), total);
  return { total, vat, net: minus(total, vat) };
}

/** A new advance, shared between the sale's rates by what earlier ones have left of each. */
export function newAdvanceLines(
  orderId: string,
  amount: Bani,
  sale: InvoiceLine[],
  earlier: InvoiceLine[],
): InvoiceLine[] {
  const rates = onePerRate(sale, 'advance', texts.both('advance', { id: orderId }));
  const room = rates.map((line) => ({ ...line, ...roomAt(line, sale, earlier) }));
  return spreadTaxed(amount, room)
    .map((line) => withAmounts(line, line.total, line.vat))
    .filter(({ total }) => total > 0);
}

/** What stands of an advance invoice at each rate, given the lines of all the order's documents. */
export function standingLines(
  { number, issuedAt, lines }: InvoiceContent,
  all: InvoiceLine[],
): InvoiceLine[] {
  const name = localize((language) =>
    texts(language)('advanceReversed', { number, day: formatDate(issuedAt, language) }),
  );
  const later = all.filter(({ advance }) => advance?.number === number);
  return lines
    .map((line) => ({
      ...line,
      ...addUp([line, ...later.filter((each) => isTaxedAlike(each, line))]),
      name,
      advance: { number, issuedAt },
    }))
    .filter(({ total }) => total > 0);
}

/**
 * Splits advances into what fits in the sale, rate by rate and up to `limit` in all, and the excess. The first ones
 * are kept first.
 */
export function fitAdvances(
  advances: InvoiceLine[],
  sale: InvoiceLine[],
  limit: Bani,
): Record<'kept' | 'excess', InvoiceLine[]> {
  const [kept, excess]: [InvoiceLine[], InvoiceLine[]] = [[], []];
  for (const line of advances) {
    const room = roomAt(line, sale, kept);
    const total = least(line.total, room.total, minus(limit, addUp(kept).total));
    // One that fills its rate takes that rate's VAT, so the final invoice comes to exactly nothing.
    const wanted = total === room.total ? room.vat : share(line.vat, total, line.total);
    const vat = most(least(wanted, line.vat, total), minus(total, line.net));
    if (total > 0) kept.push(withAmounts(line, total, vat));
    if (total < line.total) excess.push(withAmounts(line, minus(line.total, total), minus(line.vat, vat)));
  }
  return { kept, excess };
}

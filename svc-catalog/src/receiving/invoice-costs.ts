import { minus, percentOf, plus, share, spread, sum, toBani, type Bani } from '@rigshop/money';
import type { Lot } from '../costs/average-cost';
import { isCredit, unitsIn, type MatchedLine } from './paper';

const RATE_SCALE = 1_000_000;

export interface Terms {
  exchangeRate: number;
  /** The invoice's VAT in its currency, for a shop that cannot deduct it. */
  vat: number | null;
}

/** Converts the running sum, so that the parts add up to the converted whole. */
export function inBani(cents: Bani[], exchangeRate: number): Bani[] {
  const convert = (amount: Bani): Bani => share(amount, Math.round(exchangeRate * RATE_SCALE), RATE_SCALE);
  let before: Bani = 0;
  return cents.map((amount) => {
    const from = before;
    before = plus(before, amount);
    return minus(convert(before), convert(from));
  });
}

/** An invoice states its VAT only by rate. Its most taxed line takes what the lines' own leave over. */
function withVat(lines: MatchedLine[], vat: number): Bani[] {
  const vats = lines.map(({ cost, vatPercent }) => percentOf(toBani(cost), vatPercent));
  const most = vats.reduce<number>(
    (best, each, at) => (Math.abs(each) > Math.abs(vats[best] ?? 0) ? at : best),
    0,
  );
  const rest = minus(toBani(vat), sum(vats));
  return lines.map(({ cost }, at) => plus(toBani(cost), vats[at] ?? 0, at === most ? rest : 0));
}

/** What each line costs the shop, in bani. */
export function lineCosts(lines: MatchedLine[], { exchangeRate, vat }: Terms): Bani[] {
  return inBani(vat === null ? lines.map(({ cost }) => toBani(cost)) : withVat(lines, vat), exchangeRate);
}

export function unitsOf(line: MatchedLine): number {
  return (line.match?.kind === 'product' && unitsIn(line, line.match.packSize)) || 0;
}

function firstUsable(...choices: number[][]): number[] {
  return choices.find((weights) => sum(weights) > 0) ?? [];
}

/**
 * The units and the cost of each product on an invoice. Charges and discounts fall on the goods by value, and the
 * green stamp by what each product's is, or else by unit. A line that is not matched yet bears its share.
 */
export function goodsOf(
  lines: MatchedLine[],
  terms: Terms,
  greenStamps: Map<number, number>,
): Map<number, Lot> {
  const costs = lineCosts(lines, terms);
  const costed = lines.map((line, at) => ({ ...line, bani: costs[at] ?? 0 }));
  const totalOf = (kind: string): Bani =>
    sum(costed.filter(({ match }) => match?.kind === kind).map(({ bani }) => bani));
  const bearers = costed.filter((line) => !isCredit(line) && (line.match?.kind ?? 'product') === 'product');
  const byUnit = bearers.map(unitsOf);
  const byValue = firstUsable(
    bearers.map(({ bani }) => Math.max(bani, 0)),
    byUnit,
  );
  const byStamp = bearers.map((line) =>
    line.match?.kind === 'product' ? toBani(greenStamps.get(line.match.productId) ?? 0) * unitsOf(line) : 0,
  );
  const charges = spread(totalOf('charge'), byValue);
  const stamps = spread(totalOf('green_stamp'), firstUsable(byStamp, byUnit));

  const goods = new Map<number, Lot>();
  for (const [at, line] of bearers.entries()) {
    if (line.match?.kind !== 'product') continue;
    const { units = 0, cost = 0 } = goods.get(line.match.productId) ?? {};
    const own = Math.max(plus(line.bani, charges[at] ?? 0, stamps[at] ?? 0), 0) as Bani;
    goods.set(line.match.productId, { units: units + unitsOf(line), cost: plus(cost, own) });
  }
  return goods;
}

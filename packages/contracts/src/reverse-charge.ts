import { minus, sum, toBani, type Bani } from '@rigshop/money';
import { daysBetween, type Day } from '@rigshop/romania/calendar';
import type { PricedLine } from './catalog/holds';
import type { Settings } from './catalog/settings';
import { listTotal } from './order-rules';
import type { OrderLine } from './orders/lines';

// Apart from the schemas, so that a front end can ask these without loading zod.

/** Of the product that stands for putting the parts in an order together. */
export const ASSEMBLY_SKU = 'PC-ASSEMBLY';

const NOTICE_DAYS = 30;

type Terms = Settings['invoicing'];

export function hasEnded({ reverseChargeUntil }: Terms, day: Day): boolean {
  return reverseChargeUntil !== null && day > reverseChargeUntil;
}

/** What the owner should be told of the last day, while the shop applies reverse charge at all. */
export function endNotice(terms: Terms, today: Day): 'ends_soon' | 'ended' | null {
  const { vatPayer, reverseChargeFrom, reverseChargeUntil } = terms;
  if (!vatPayer || reverseChargeFrom === null || reverseChargeUntil === null) return null;
  if (hasEnded(terms, today)) return 'ended';
  return daysBetween(today, reverseChargeUntil) <= NOTICE_DAYS ? 'ends_soon' : null;
}

export function reachesThreshold({ reverseChargeFrom }: Terms, net: Bani): boolean {
  return reverseChargeFrom !== null && net > 0 && net >= toBani(reverseChargeFrom);
}

const unitsOf = (lines: PricedLine[]): number => sum(lines.map(({ quantity }) => quantity));

/**
 * The lines of listed goods. Each assembly builds one processor into a PC, and a line has one VAT for all its units.
 * So a processor's line is `unclear` when some of its units may be built in and others not.
 */
export function listedLines<Line extends PricedLine>(lines: Line[]): Record<'certain' | 'unclear', Line[]> {
  const builds = unitsOf(lines.filter(({ sku }) => sku === ASSEMBLY_SKU));
  const devices = lines.filter(({ listedGoods }) => listedGoods === 'device');
  const processors = lines.filter(({ listedGoods }) => listedGoods === 'processor');
  const spare = processors.filter(({ quantity }) => quantity > builds);
  return unitsOf(processors) - unitsOf(spare) >= builds
    ? { certain: [...devices, ...spare], unclear: [] }
    : { certain: devices, unclear: spare };
}

export function isReverseCharged(lines: { reverseCharge?: true }[]): boolean {
  return lines.some(({ reverseCharge }) => reverseCharge);
}

/** The VAT that is in the lines' prices, and that the buyer does not pay to the shop. */
export function reverseChargedVat(lines: OrderLine[]): Bani {
  const charged = lines.filter(({ reverseCharge }) => reverseCharge);
  return sum(charged.map((line) => minus(listTotal(line), line.discount, line.total)));
}

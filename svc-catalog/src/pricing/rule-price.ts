import type { Rounding } from '@rigshop/contracts/catalog';
import { minus, most, ONE_BAN, percentOf, plus, splitVat, type Bani } from '@rigshop/money';
import { borneCost, type Vat } from '../costs/borne-cost';

export interface Terms {
  markupPercent: number;
  rounding: Rounding;
  leastMarginPercent: number | null;
  leastMargin: Bani | null;
}

/** Of one unit. The offer and its stamp are net of VAT. */
export interface Costs {
  offer: Bani;
  /** Suppliers charge it beside their price. It is passed on with no markup. */
  greenStamp: Bani;
  /** What the units on the shelf cost the shop, with their stamp and any VAT that it bears. Null with none, and when unknown. */
  shelf: Bani | null;
}

/** Below this, a step of ten lei would be a large part of the price. */
const TENS_FROM = 10_000;

/** In bani: a rounded price is `ending` more than a multiple of `step`. */
const ENDINGS: Record<Rounding, { step: number; ending: number; whenCheap?: Rounding }> = {
  none: { step: 1, ending: 0 },
  ends_99_bani: { step: 100, ending: 99 },
  whole_leu: { step: 100, ending: 0 },
  ends_9: { step: 1000, ending: 900, whenCheap: 'whole_leu' },
  ends_9_99: { step: 1000, ending: 999, whenCheap: 'ends_99_bani' },
};

/** Upwards, so that rounding never eats into a margin. */
export function roundUp(price: Bani, rounding: Rounding): Bani {
  const { step, ending, whenCheap } = ENDINGS[rounding];
  if (whenCheap && price < TENS_FROM) return roundUp(price, whenCheap);
  return (Math.ceil((price - ending) / step) * step + ending) as Bani;
}

const hundredths = (percent: number): number => Math.round(percent * 100);

/** The dearer of buying a unit and selling one from the shelf. */
export function dearestCost({ offer, greenStamp, shelf }: Costs, vat: Vat): Bani {
  return most(borneCost(plus(offer, greenStamp), vat), shelf ?? 0);
}

/** `cost` is what the shop bears. */
export function marginAt(price: Bani, cost: Bani, vat: Vat): { margin: Bani; percent: number } {
  const { net } = splitVat(price, vat.vatPayer ? vat.vatRate : 0);
  const margin = minus(net, cost);
  return { margin, percent: Math.round((margin * 1000) / net) / 10 };
}

function leastNet({ leastMarginPercent: percent, leastMargin }: Terms, cost: Bani): Bani {
  const byPercent = percent === null ? 0 : Math.ceil((cost * 10_000) / (10_000 - hundredths(percent)));
  return most(byPercent as Bani, leastMargin === null ? 0 : plus(cost, leastMargin));
}

/** What the buyer pays: the offer with its markup, raised to the least margin, with VAT, and rounded. */
export function rulePrice(terms: Terms, costs: Costs, vat: Vat): Bani {
  const offer = borneCost(costs.offer, vat);
  const markedUp = plus(offer, percentOf(offer, terms.markupPercent), borneCost(costs.greenStamp, vat));
  const net = most(markedUp, leastNet(terms, dearestCost(costs, vat)), ONE_BAN);
  const gross = vat.vatPayer ? Math.ceil((net * (10_000 + hundredths(vat.vatRate))) / 10_000) : net;
  return roundUp(gross as Bani, terms.rounding);
}

import { least, minus, plus, share, type Bani } from '@rigshop/money';

/** A product's units on the shelf, free or reserved, and what they cost, net of VAT. */
export interface Valuation {
  onHand: number;
  /** Zero while the cost is unknown. */
  value: Bani;
  /** In bani, unrounded, and null while unknown. It outlives the last unit. */
  unitCost: number | null;
}

export const NO_STOCK: Valuation = { onHand: 0, value: 0, unitCost: null };

export interface Lot {
  units: number;
  cost: Bani;
}

export interface Change {
  /** On the shelf. Zero for a product whose stock is not tracked. */
  units: number;
  /** Units that left for a buyer, or, when negative, came back from one. */
  sold: number;
  /** What a paper or the owner says that these units cost. With `revalues`, that goes for all on the shelf. */
  stated?: Lot | null;
  revalues?: boolean;
  /** The lot that this takes back, such as a sale or a receipt. It moves at that lot's cost. */
  undone?: Lot | null;
}

export interface Valued extends Valuation {
  /** Of the units that moved, whichever way. Null when unknown. */
  cost: Bani | null;
}

const partOf = ({ cost, units }: Lot, part: number): Bani => share(cost, part, units);

function settled(onHand: number, value: Bani, unitCost: number, cost: Bani): Valued {
  return { onHand, value, unitCost: onHand > 0 ? value / onHand : unitCost, cost };
}

/** The first cost that is stated also goes for the units that were there before it, unless it is a gift's. */
function atStatedCost(before: Valuation, { units, revalues }: Change, stated: Lot): Valued {
  const onHand = before.onHand + units;
  const isFirst = before.unitCost === null;
  if (isFirst && stated.cost === 0 && before.onHand > 0 && !revalues) return { ...before, onHand, cost: 0 };
  const value = isFirst || revalues ? partOf(stated, onHand) : plus(before.value, partOf(stated, units));
  return settled(onHand, value, stated.cost / stated.units, stated.cost);
}

/** The moving weighted average. The last unit takes all the value that is left, so no ban stays behind. */
export function valueChange(before: Valuation, change: Change): Valued {
  const { units, sold, stated, undone } = change;
  if (stated) return atStatedCost(before, change, stated);
  const onHand = before.onHand + units;
  if (before.unitCost === null) return { ...before, onHand, cost: null };

  const moved = Math.abs(sold || units);
  const average =
    before.onHand > 0
      ? share(before.value, moved, before.onHand)
      : (Math.round(before.unitCost * moved) as Bani);
  const cost = undone ? partOf(undone, moved) : average;
  if (units === 0) return { ...before, cost };
  if (units > 0) return settled(onHand, plus(before.value, cost), before.unitCost, cost);
  const taken = onHand === 0 ? before.value : least(cost, before.value);
  return settled(onHand, minus(before.value, taken), before.unitCost, taken);
}

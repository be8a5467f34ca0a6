import type { Bani } from '@rigshop/money';

const THIRTY_DAYS_MS = 30 * 86_400_000;

/**
 * The price that a reduction is measured from: by law, the lowest in force during the 30 days before it.
 * Null when the new price is not below that. `history` is oldest first.
 */
export function priceBeforeReduction(
  history: readonly { price: Bani; since: Date }[],
  newPrice: Bani,
  now: Date,
): Bani | null {
  const windowStart = now.getTime() - THIRTY_DAYS_MS;
  const inForce = history.filter(
    (_entry, index) => (history[index + 1]?.since ?? now).getTime() > windowStart,
  );
  if (inForce.length === 0) return null;
  const lowest = Math.min(...inForce.map(({ price }) => price));
  return newPrice < lowest ? lowest : null;
}

export function discountPercent(price: Bani, previousPrice: Bani | null): number {
  return previousPrice === null ? 0 : Math.round(((previousPrice - price) * 100) / previousPrice);
}

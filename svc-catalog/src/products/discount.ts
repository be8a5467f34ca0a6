import { least, type Bani } from '@rigshop/money';

const THIRTY_DAYS_MS = 30 * 86_400_000;

/**
 * The price that a reduction is measured from: by law, the lowest on sale during the 30 days before it.
 * Null when the new price is not below that.
 */
export function priceBeforeReduction(
  history: readonly { price: Bani; offeredUntil: Date | null }[],
  newPrice: Bani,
  now: Date,
): Bani | null {
  const windowStart = now.getTime() - THIRTY_DAYS_MS;
  const offered = history.filter(({ offeredUntil }) => offeredUntil && offeredUntil.getTime() > windowStart);
  if (offered.length === 0) return null;
  const lowest = least(...offered.map(({ price }) => price));
  return newPrice < lowest ? lowest : null;
}

export function discountPercent(price: Bani, previousPrice: Bani | null): number {
  return previousPrice === null ? 0 : Math.round(((previousPrice - price) * 100) / previousPrice);
}

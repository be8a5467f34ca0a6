import { filterNames } from '@rigshop/contracts/plain-fields';
import { parseLei, toRon } from '@rigshop/money';

export const CHOICES = ['category', ...filterNames(), 'cpu', 'gpu', 'memory'] as const;
export const PRICES = ['minPrice', 'maxPrice'] as const;
export const FILTERS = ['search', ...CHOICES, ...PRICES, 'inStock'];

const MAX_BANI = 1_000_000_000;

/** In RON. Null for what is not an amount, which the form then says. */
export function readPrice(typed: string): number | null {
  const bani = parseLei(typed);
  return bani === null || bani > MAX_BANI ? null : toRon(bani);
}

/** The address keeps a price as it was typed, such as `5.000`. The API gets the number. */
export function withReadPrices(address: URLSearchParams): URLSearchParams {
  const isPrice = (name: string): boolean => PRICES.some((price) => price === name);
  return new URLSearchParams(
    [...address].map(([name, value]) => [name, isPrice(name) ? String(readPrice(value) ?? '') : value]),
  );
}

import type { Product } from '@rigshop/contracts/catalog';

const FEW = 3;

/** All that a cached reply says of the stock, so most sales leave the cache as it is. */
export function availability(stock: number | null): Product['availability'] {
  if (stock === null || stock > FEW) return 'in_stock';
  return stock > 0 ? 'few_left' : 'sold_out';
}

import type { NewProductInput } from '@rigshop/contracts/catalog';

export type DemoProduct = Omit<NewProductInput, 'imageUrl'> & { draw: () => string };

/** Warranty is two years unless a part says otherwise. */
export function inCategory(category: string, parts: Omit<DemoProduct, 'category'>[]): DemoProduct[] {
  return parts.map((part) => ({ category, warrantyMonths: 24, ...part }));
}

import type { NewProductInput } from '@rigshop/contracts/catalog';
import type { Localized } from '@rigshop/contracts/wire';

export type DemoProduct = Omit<NewProductInput, 'imageUrl'> & { draw: () => string };

/** What a category's products have in common, unless one says otherwise. */
interface Shared {
  category: string;
  /** Stands before a name in Romanian, and after it in English. */
  noun: Localized;
  warrantyMonths: number;
}

type Part<Look> = Omit<DemoProduct, 'name' | 'draw'> & { name: string | Localized; look: Look };

export function inCategory<Look>(
  { noun, ...shared }: Shared,
  draw: (look: Look) => string,
  parts: Part<NoInfer<Look>>[],
): DemoProduct[] {
  return parts.map(({ name, look, ...part }) => ({
    ...shared,
    ...part,
    name: typeof name === 'string' ? { ro: `${noun.ro} ${name}`, en: `${name} ${noun.en}` } : name,
    draw: () => draw(look),
  }));
}

/** For a category whose products are not all drawn alike, so that each brings its own drawing. */
export const drawOwn = (draw: () => string): string => draw();

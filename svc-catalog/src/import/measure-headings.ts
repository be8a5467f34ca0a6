import type { ImportField } from '@rigshop/contracts/catalog';
import { unitNamed, type Quantity } from '@rigshop/contracts/read-measure';
import { words } from '@rigshop/romania/text';

export const SIDES = ['lengthCm', 'widthCm', 'heightCm'] as const;

/** The columns whose headings may name a unit. */
export const MEASURE_COLUMNS: Record<Quantity, ImportField[]> = {
  weight: ['weightKg'],
  side: [...SIDES, 'dimensions'],
};

/** As in `Dimensiuni (L x l x H)`. */
const AXES = /^(x|[adhilw](x[adhilw])*)$/;

function wordsOf(heading: string): string[] {
  return words(heading.replaceAll('?', 't').replace(/["”]/, ' inch'));
}

/** The last one counts, so the `in` of `Lungime în mm` is no inch. */
export function unitInHeading(heading: string, quantity: Quantity): number | undefined {
  const said = wordsOf(heading);
  return said
    .filter((word, at) => word !== 'in' || at === said.length - 1)
    .map((word) => unitNamed(word, quantity))
    .findLast(Boolean);
}

export function withoutUnit(heading: string, quantity: Quantity): string {
  return wordsOf(heading)
    .filter((word) => !unitNamed(word, quantity) && !AXES.test(word))
    .join(' ');
}

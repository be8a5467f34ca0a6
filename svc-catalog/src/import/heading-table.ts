import { words } from '@rigshop/romania/text';

export interface Meaning<Column> {
  column: Column;
  /** Of two headings for one column, the lower rank is read. */
  rank: number;
}

function keyOf(heading: string): string {
  return words(heading)
    .filter((word) => !['lei', 'ron', 'in'].includes(word) || /stoc/i.test(heading))
    .join('');
}

/** Saved as Windows-1250, an ș or ț with a comma turns into a question mark. */
function lossyKey(key: string): string {
  return `?${key.replace(/[st]/g, '?')}`;
}

/**
 * Gives a look-up, from each column's headings: the surest first, between bars.
 * Letter case, diacritics, punctuation and a word for lei make no difference to it.
 */
export function headingTable<Column extends string>(
  headings: Partial<Record<Column, string>>,
): (heading: string) => Meaning<Column> | undefined {
  const entries = (Object.entries(headings) as [Column, string][]).flatMap(([column, all]) =>
    all
      .split('|')
      .flatMap((heading, rank) =>
        [keyOf(heading), lossyKey(keyOf(heading))].map((key) => [key, { column, rank }] as const),
      ),
  );
  const meanings = new Map(entries.toReversed());
  return (heading) =>
    meanings.get(keyOf(heading)) ??
    (heading.includes('?') ? meanings.get(lossyKey(keyOf(heading.replaceAll('?', 't')))) : undefined);
}

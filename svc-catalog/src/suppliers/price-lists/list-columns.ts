import type { PriceListField, PriceListOptions } from '@rigshop/contracts/catalog';
import { words } from '@rigshop/romania/text';
import { headingTable, type Meaning } from '../../import/heading-table';
import { meaningOf, type Column } from '../../import/headings';
import { currencyIn, includesVat, withoutTerms } from './terms';

/** Never a recommended or a promotional price: only the owner can say that such a column is the cost. */
const listMeaning = headingTable<PriceListField>({
  code: 'cod furnizor|cod distribuitor|supplier code|supplier sku|cod produs|cod articol|product code|item code|item no|item number|article number|sku|cod|code|cod intern|id produs|product id|id',
  name: 'denumire|denumire produs|denumire articol|nume produs|product name|nume|name|produs|product|descriere|description',
  makerCode:
    'cod producator|cod produs producator|mpn|part number|part no|pn|manufacturer code|manufacturer part number|vendor code|vendor part number',
  brand: 'brand|marca|producator|manufacturer|vendor|maker',
  cost: 'pret achizitie|pret de achizitie|pret dealer|pret partener|pretul tau|pretul dvs|pret client|pret revanzator|pret distributie|pret furnizor|dealer price|your price|reseller price|purchase price|cost|cost unitar|unit cost|pret net|net price|pret|price|pret unitar|unit price|pret buc',
  stock:
    'stoc|stock|cantitate|qty|quantity|disponibil|disponibilitate|availability|available|status stoc|stare stoc|stock status',
  leadDays:
    'termen livrare|termen de livrare|zile livrare|termen livrare zile|termen de livrare zile|timp livrare|timp de livrare|livrare|lead time|lead time days|lead days|delivery time|delivery days',
});

/** What the product import calls by other headings too. Its price is a selling price, so that is not among them. */
const AS_IN_IMPORT: Partial<Record<Column, PriceListField>> = {
  sku: 'code',
  name: 'name',
  gtin: 'gtin',
  makerCode: 'makerCode',
  maker: 'brand',
  brand: 'brand',
  category: 'category',
  currency: 'currency',
  greenStamp: 'greenStamp',
  stock: 'stock',
};

/** A heading of the last full list, with what it was read as. */
export interface KnownColumn {
  heading: string;
  field: PriceListField | null;
}

export interface ListColumns {
  columns: KnownColumn[];
  /** Headings that say the same, so that none is read until the owner chooses. */
  rivals: string[];
  /** Headings that were read last time, and are no longer where they stood. */
  moved: string[];
}

/** Diacritics that one save kept and the next lost make no other heading. */
function isSameHeading(one: string, other: string): boolean {
  const keyOf = (heading: string): string =>
    words(heading.replaceAll('?', 't')).join('').replaceAll('s', 't') + (currencyIn(heading) ?? '');
  return keyOf(one) === keyOf(other);
}

function recognise(heading: string, currency: string): Meaning<PriceListField> | undefined {
  if (heading.includes('%')) return undefined;
  const bare = withoutTerms(heading);
  const imported = meaningOf(bare, 'sheet');
  const field = imported && AS_IN_IMPORT[imported.column];
  const meaning = listMeaning(bare) ?? (field && { column: field, rank: 100 + imported.rank });
  if (!meaning) return undefined;
  // Of a price that is given in several ways, the net one in the supplier's currency is read.
  const named = currencyIn(heading) ?? currency;
  const penalty = (named === currency ? 0 : 2000) + (includesVat(heading) ? 1000 : 0);
  return { column: meaning.column, rank: meaning.rank + penalty };
}

export function isListHeading(cell: string, known: KnownColumn[]): boolean {
  return (
    recognise(cell, 'RON') !== undefined ||
    known.some(({ heading, field }) => field !== null && isSameHeading(heading, cell))
  );
}

/** The owner's choice wins, then what the heading was read as last time, and then what it says. */
export function readListColumns(
  headings: string[],
  choices: PriceListOptions['column'],
  known: KnownColumn[],
  currency: string,
): ListColumns {
  const chosen = new Map(choices.map(({ number, field }) => [number - 1, field]));
  const guesses = headings.map((heading, at): Meaning<PriceListField> | undefined => {
    const choice = chosen.get(at);
    if (choice) return choice === 'ignore' ? undefined : { column: choice, rank: -2 };
    const before = [known[at], ...known].find((each) => each && isSameHeading(each.heading, heading));
    if (!before) return recognise(heading, currency);
    return before.field ? { column: before.field, rank: -1 } : undefined;
  });
  const rivals: string[] = [];
  const columns = headings.map((heading, at) => {
    const guess = guesses[at];
    if (!guess) return { heading, field: null };
    const others = guesses.filter((other, place) => place !== at && other?.column === guess.column);
    const best = Math.min(...others.map((other) => other?.rank ?? Infinity));
    if (best === guess.rank) rivals.push(heading);
    return { heading, field: guess.rank < best ? guess.column : null };
  });
  const moved = known.filter(
    ({ heading, field }, at) => field && !isSameHeading(heading, headings[at] ?? ''),
  );
  return { columns, rivals, moved: moved.map(({ heading }) => heading) };
}

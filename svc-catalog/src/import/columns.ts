import {
  importField,
  type FileLayout,
  type ImportField,
  type ImportOptions,
} from '@rigshop/contracts/catalog';
import { measureNames, plainNames } from '@rigshop/contracts/plain-fields';
import { splitUnit } from '@rigshop/contracts/read-measure';
import { words } from '@rigshop/romania/text';
import { ApiError } from '@rigshop/service-kit/errors';
import type { Table, TableRow } from '@rigshop/service-kit/read-table';
import {
  formatOf,
  isExtra,
  meaningOf,
  OWN_HEADINGS,
  REGULAR_PRICE,
  SECOND_MEANINGS,
  SELLING_PRICE,
  type Column,
  type Format,
} from './headings';
import { SIDES } from './measure-headings';

export const AMOUNTS: Column[] = [
  'price',
  'salePrice',
  'previousPrice',
  'stock',
  ...plainNames(({ kind }) => kind === 'count'),
];
const MEASURES: Column[] = measureNames();
const TRANSLATED = {
  name: 'nameEn',
  shortDescription: 'shortDescriptionEn',
  description: 'descriptionEn',
} as const;

/** A row's cells by what they hold. A blank one is left out. */
export type Cells = Partial<Record<Column, string>>;

export interface Columns {
  format: Format;
  headings: string[];
  /** What each column of the file holds; null for one that is not read. */
  meanings: (Column | null)[];
  /** Headings that stand twice, so that neither is read until the owner chooses. */
  repeated: string[];
  /** Fields with no column of their own, and the field whose cells fill them too. */
  borrowed: Partial<Record<Column, Column>>;
}

function isField(column: Column): column is ImportField {
  return importField.safeParse(column).success;
}

export function readColumns({ header }: Table, choices: ImportOptions['column']): Columns {
  const headings = header.cells;
  const format = formatOf(headings);
  const chosen = new Map(choices.map(({ number, field }) => [number - 1, field]));
  const guesses = headings.map((heading, at) => {
    const choice = chosen.get(at);
    if (!choice) return meaningOf(heading, format);
    return choice === 'ignore' ? undefined : { column: choice, rank: -1 };
  });
  const rivalsOf = (at: number, column: Column): number[] =>
    guesses.flatMap((other, place) => (place !== at && other?.column === column ? [other.rank] : []));

  // Beside `Denumire` or `Name (RO)`, a plain `Name` is the English one.
  for (const [field, english] of Object.entries(TRANSLATED) as [keyof typeof TRANSLATED, ImportField][]) {
    const at = headings.findIndex(
      (heading) => heading.toLowerCase() === OWN_HEADINGS[field][1].toLowerCase(),
    );
    const hasRomanian = guesses.some(
      (guess, place) =>
        guess?.column === field &&
        guess.rank !== guesses[at]?.rank &&
        /denumire|nume|descriere|\bro\b/i.test(headings[place] ?? ''),
    );
    if (format === 'sheet' && at >= 0 && !chosen.has(at) && hasRomanian)
      guesses[at] = { column: english, rank: 99 };
  }

  const priceCalled = (name: RegExp): number =>
    headings.findIndex(
      (heading, at) =>
        guesses[at]?.column === 'price' &&
        !chosen.has(at) &&
        name.test(words(heading.replaceAll('?', 't')).join(' ')),
    );
  const selling = priceCalled(SELLING_PRICE);
  if (selling >= 0 && priceCalled(REGULAR_PRICE) >= 0) guesses[selling] = { column: 'salePrice', rank: 99 };

  // By itself, a length is a cable's or a card's, and not a box's.
  const sides = guesses.flatMap((guess, at) => (SIDES.some((side) => side === guess?.column) ? [at] : []));
  const [lone = -1] = sides;
  if (sides.length === 1 && !chosen.has(lone)) guesses[lone] = undefined;

  const repeated: string[] = [];
  const meanings = guesses.map((guess, at) => {
    if (!guess || guess.column === 'specification') return guess?.column ?? null;
    const best = Math.min(...rivalsOf(at, guess.column));
    if (best === guess.rank && (chosen.has(at) || !isExtra(guess.column))) repeated.push(headings[at] ?? '');
    return guess.rank < best ? guess.column : null;
  });

  const borrowed: Columns['borrowed'] = {};
  for (const { own, other, heading } of SECOND_MEANINGS.filter((each) => !meanings.includes(each.other))) {
    const named = guesses.flatMap((guess, at) =>
      guess?.column === own && !chosen.has(at) && heading.test(words(headings[at] ?? '').join(' '))
        ? [at]
        : [],
    );
    const spare = named.find((at) => meanings[at] === null);
    if (spare !== undefined) meanings[spare] = other;
    // Any maker is a brand, but only a part number is a maker's code.
    else if (own === 'maker' || named.length > 0) borrowed[other] = own;
  }
  return { format, headings, meanings, repeated, borrowed };
}

export function refuseUnclear({ headings, meanings, repeated }: Columns): void {
  const advice = 'Rename the columns, or say what they hold with ?column=1:name&column=2:price';
  const unclear = (cause: string): ApiError => new ApiError(422, 'columns_unclear', `${cause}. ${advice}`);
  if (repeated.length > 0) throw unclear(`The columns ${repeated.join(' and ')} hold the same field`);
  if (meanings.some((column) => column && ['name', 'nameEn', 'sku', 'slug', 'handle', 'id'].includes(column)))
    return;
  const found = headings.join(', ').slice(0, 200).toWellFormed();
  throw unclear(`No column is called Denumire, Name or SKU. The header reads: ${found}`);
}

export function layoutOf(
  { rows, sheet, otherSheets }: Table,
  { format, headings, meanings }: Columns,
): FileLayout {
  const columns = meanings.map((column, at) => ({
    heading: headings[at] ?? '',
    field: column === null || isField(column) ? column : ('format' as const),
    sample: (rows.find(({ cells }) => cells[at])?.cells[at] ?? '').slice(0, 80).toWellFormed(),
  }));
  return { format, sheet, otherSheets, columns };
}

/** Exports put an apostrophe before what a spreadsheet would run as a formula. */
export function withoutFormulaGuard(cell: string): string {
  return cell.replace(/^'(?=\s*[=+\-@＝＋－＠])/, '');
}

export function cellsOf(row: TableRow, { meanings }: Columns): Cells {
  const cells: Cells = {};
  for (const [at, column] of meanings.entries()) {
    const cell = row.cells[at];
    if (!column || !cell) continue;
    // With a fourth decimal, a workbook's number cannot be taken for grouped thousands.
    const isMeasure = MEASURES.includes(column);
    const isDecimal =
      row.numeric?.includes(at) &&
      (isMeasure || column === 'cost' || AMOUNTS.includes(column)) &&
      /\.\d{3}$/.test(cell);
    cells[column] = isDecimal ? `${cell}0` : withoutFormulaGuard(cell);
    if (isMeasure && row.units?.[at]) cells[column] += ` ${row.units[at]}`;
  }
  if (cells.weightKg && cells.weightUnit && splitUnit(cells.weightKg)[1] === '')
    cells.weightKg += ` ${cells.weightUnit}`;
  return cells;
}

import { byField, measureNames } from '@rigshop/contracts/plain-fields';
import { dayOf } from '@rigshop/romania/calendar';
import { dayFrom } from '@rigshop/romania/read-day';
import type { Cells } from '../columns';
import { imagesIn, withOptions, stockAtLeastZero, type Entry, type SourceRow } from '../entry';
import { MAX_OPTIONS } from '../headings';
import type { Note, Warn, Notes } from '../notes';
import { readFlag } from '../values';

function typesOf({ type = '' }: Cells): string[] {
  return type.toLowerCase().split(/\s*,\s*/);
}

/** A comma inside one of a list's values is written `\,`. */
function listed(cell = ''): string[] {
  return cell
    .split(/(?<!\\),/)
    .map((value) => value.replaceAll('\\,', ',').trim())
    .filter(Boolean);
}

function attributesOf(cells: Cells): Entry['specifications'] {
  const attributes: Entry['specifications'] = [];
  for (let number = 1; number <= MAX_OPTIONS; number++) {
    const value = cells[`option${number}Value`];
    if (value) attributes.push([cells[`option${number}Name`] ?? '', listed(value).join(', ')]);
  }
  return attributes;
}

/** Of a product's several categories, the first of the most specific. */
function categoryOf({ category }: Cells): string | undefined {
  return listed(category).toSorted((a, b) => Number(b.includes('>')) - Number(a.includes('>')))[0];
}

function withLineEnds(text: string | undefined): string | undefined {
  return text?.replace(/\\\\n|\\n/g, (written) => (written.length === 2 ? '\n' : '\\n'));
}

/** As it is exported, or as Excel saves it again under Romanian settings. */
function dayIn(cell: string): string | null {
  const [, day, month, year] = /^(\d\d?)\.(\d\d?)\.(\d{4})\b/.exec(cell) ?? [];
  const iso = /^(\d{4})-(\d\d)-(\d\d)/.exec(cell);
  return iso ? dayFrom(iso[1], iso[2], iso[3]) : dayFrom(year, month, day);
}

/** A sale price counts only between its dates. */
function saleOf(
  { salePrice, saleStarts, saleEnds }: Cells,
  today: string,
): { salePrice?: string; fault?: Note } {
  if (!salePrice) return {};
  const [starts, ends] = [saleStarts, saleEnds].map((cell) => (cell ? dayIn(cell) : today));
  if (!starts) return { fault: ['not_a_date', 'Date sale price starts', saleStarts] };
  if (!ends) return { fault: ['not_a_date', 'Date sale price ends', saleEnds] };
  return starts <= today && today <= ends ? { salePrice } : {};
}

/** Variations that share one stock cannot each be given all of it. */
function sharesStock(own: Cells, parent: Cells): boolean {
  return own.stock ? own.stock.toLowerCase() === 'parent' : parent.stock !== undefined;
}

function stockOf(own: Cells, warn: Warn): string | undefined {
  return (
    stockAtLeastZero(own.stock, warn) ?? (own.inStock && readFlag(own.inStock) !== true ? '0' : undefined)
  );
}

/** `Published` is 1, or 0 for private and -1 for a draft. */
function isWithheld({ status = '', visibility = '' }: Cells): boolean {
  return status === '-1' || readFlag(status) === false || visibility.toLowerCase() === 'hidden';
}

function entryOf(row: SourceRow, parent: Cells, today: string, notes: Notes): Entry {
  const own = row.cells;
  const warn: Warn = (...note) => notes.warn(row.line, ...note);
  const attributes = attributesOf(own);
  const isVariation = typesOf(own).includes('variation');
  const options = isVariation ? attributes.map(([, value]) => value) : [];
  const isExternal = typesOf(own).includes('external');
  if (isExternal) warn('sold_elsewhere', own.name);
  const { salePrice, fault } = saleOf(own, today);
  const description = [own.description, parent.description].filter(Boolean).join('\n\n');
  return {
    line: row.line,
    key: own.id && `woocommerce\n\n${own.id}`,
    fault,
    cells: {
      ...own,
      ...byField(measureNames(), (_field, name) => own[name] ?? parent[name]),
      salePrice,
      cost: own.cost ?? parent.cost,
      name:
        parent.name && options.length > 0
          ? withOptions(parent.name, options)
          : withOptions(
              own.name,
              options.filter((option) => !own.name?.includes(option)),
            ),
      shortDescription: withLineEnds(own.shortDescription ?? parent.shortDescription),
      description: withLineEnds(description || undefined),
      category: categoryOf(own) ?? categoryOf(parent),
      maker: listed(own.maker ?? parent.maker)[0],
      featured: parent.featured ?? own.featured,
      status: isExternal || isWithheld(own) || isWithheld(parent) ? 'draft' : own.status,
      stock: sharesStock(own, parent) ? undefined : stockOf(own, warn),
    },
    stockIsUnknown: sharesStock(own, parent),
    // A variation's own values replace the lists that its parent offers.
    specifications: [...new Map([...attributesOf(parent), ...attributes, ...row.specifications])],
    images: [...imagesIn(own.images), ...imagesIn(parent.images)],
  };
}

/** Each simple product and each variation. A variable product only lends its texts, images and measures to its variations. */
export function wooCommerceEntries(rows: SourceRow[], notes: Notes, now: Date): Entry[] {
  const today = dayOf(now);
  const variable = new Set(rows.filter(({ cells }) => typesOf(cells).includes('variable')));
  const parents = new Map(
    [...variable].flatMap((row) =>
      [row.cells.sku, `id:${row.cells.id}`].map((name) => [name?.toLowerCase(), row] as const),
    ),
  );
  const parentOf = ({ cells }: SourceRow): SourceRow | undefined =>
    cells.parent ? parents.get(cells.parent.toLowerCase()) : undefined;
  const withVariations = new Set(rows.map(parentOf));

  return rows.flatMap((row) => {
    const isGroup = typesOf(row.cells).includes('grouped');
    if (!isGroup && !variable.has(row)) return [entryOf(row, parentOf(row)?.cells ?? {}, today, notes)];
    if (!withVariations.has(row))
      notes.warn(row.line, isGroup ? 'not_a_product' : 'no_variants', row.cells.name);
    return [];
  });
}

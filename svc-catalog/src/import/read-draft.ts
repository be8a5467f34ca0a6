import {
  attributes,
  MAX_PRICE,
  productFields,
  type Attributes,
  type ImportField,
  type ProductStatus,
} from '@rigshop/contracts/catalog';
import { byField, PLAIN_FIELDS, plainNames, type PlainName } from '@rigshop/contracts/plain-fields';
import { line } from '@rigshop/contracts/wire';
import { least, ONE_BAN, toBani, type Bani } from '@rigshop/money';
import { readAmount, type Mark } from '@rigshop/service-kit/read-amount';
import type { z } from 'zod';
import { readDescription, withoutMarkup, type Description } from '../products/markup';
import { slugOf } from '../slugs';
import type { Cells, Columns } from './columns';
import type { Entry } from './entry';
import { meaningOf } from './headings';
import { RowFault, type Warn } from './notes';
import { refuseOtherTerms, type PriceTerms } from './price-terms';
import { readBarcode } from './read-barcode';
import { readCost } from './read-cost';
import { readMakerCode } from './read-maker-code';
import type { MeasureReader } from './read-measures';
import { readChoice, readGreenStamp } from './read-taxes';
import type { NoteCode } from './texts';
import { readFlag, readMonths, readStatus } from './values';

/** Before it is made safe, which often leaves a small part of what a page builder wrote. */
const MAX_MARKUP = 200_000;
const SPREADSHEET_ERROR = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!)$/;

const LINES = {
  name: productFields.name,
  nameEn: productFields.name,
  sku: productFields.sku.unwrap(),
  category: line(300),
  maker: productFields.maker.unwrap().shape.name,
  makerAddress: productFields.maker.unwrap().shape.address.unwrap(),
  makerContact: productFields.maker.unwrap().shape.contact.unwrap(),
  makerRepresentative: productFields.maker.unwrap().shape.euRepresentative.unwrap(),
} satisfies Partial<Record<ImportField, z.ZodString>>;

const PLAIN_TEXTS = byField(plainNames(), (field) => field.kind === 'text' && line(field.maxLength).min(1));

/** What a row says of a product. Whatever is undefined stays as it is. */
export interface Draft extends Partial<Record<keyof typeof LINES, string>>, Omit<Entry, 'cells' | 'fault'> {
  slug?: string;
  price?: Bani;
  previousPrice?: Bani;
  /** Net of VAT. */
  cost?: Bani;
  stock?: number;
  plain: Partial<Record<PlainName, string | number | boolean | null>>;
  status?: ProductStatus;
  featured?: boolean;
  shortDescription?: string;
  shortDescriptionEn?: string;
  description?: Description;
  descriptionEn?: Description;
  specificationsCell?: string;
  attributes?: Attributes;
}

export interface Reading {
  headingOf: (field: ImportField) => string;
  borrowed: Columns['borrowed'];
  thousands: Mark | undefined;
  costThousands: Mark | undefined;
  /** The owner named the thousands mark, so the other mark starts decimals. */
  thousandsIsStated: boolean;
  /** Another shop's export, whose every text is HTML. */
  isExport: boolean;
  /** For a row that states none of its own. */
  terms: PriceTerms;
  measures: MeasureReader;
}

function readHundredths(
  cell: string,
  { thousands, thousandsIsStated }: Reading,
): number | 'ambiguous' | null {
  const amount = readAmount(cell, thousands);
  return amount === 'ambiguous' && thousandsIsStated ? readAmount(`${cell}0`) : amount;
}

function readAttributes(cell: string): Attributes | null {
  try {
    return attributes.parse(JSON.parse(cell));
  } catch {
    return null;
  }
}

/** From its column, or else from a WooCommerce attribute or the like that is named as that column would be. */
function costOf(
  cells: Cells,
  { specifications }: Pick<Entry, 'specifications'>,
  reading: Reading,
  warn: Warn,
): Bani | undefined {
  const named = specifications.find(([name]) => meaningOf(name, 'sheet')?.column === 'cost');
  const [heading, cell] = cells.cost === undefined && named ? named : [reading.headingOf('cost'), cells.cost];
  const currency = cells.currency ?? reading.terms.currency;
  return readCost(cell, { ...reading, heading, currency, thousands: reading.costThousands }, warn);
}

/** Throws a `RowFault` at the first cell that cannot be read for certain. */
export async function readDraft(
  { cells, fault, ...entry }: Entry,
  reading: Reading,
  warn: Warn,
): Promise<Draft> {
  const { headingOf, isExport } = reading;
  if (fault) throw new RowFault(...fault);

  function read<T>(field: ImportField, code: NoteCode, parse: (cell: string) => T | null): T | undefined {
    const cell = cells[field];
    if (cell === undefined) return undefined;
    if (SPREADSHEET_ERROR.test(cell)) throw new RowFault('spreadsheet_error', headingOf(field), cell);
    const value = parse(cell);
    if (value === null) throw new RowFault(code, headingOf(field), cell);
    return value;
  }
  function hundredths(field: ImportField, cell: string): number {
    const amount = readHundredths(cell, reading);
    if (amount === 'ambiguous') throw new RowFault('ambiguous_number', headingOf(field), cell);
    return amount ?? -1;
  }
  const amount = (field: ImportField, lowest: Bani): Bani | undefined =>
    read(field, 'not_an_amount', (cell) => {
      const bani = toBani(hundredths(field, cell) / 100);
      return bani >= lowest && bani <= toBani(MAX_PRICE) ? bani : null;
    });
  const count = (field: ImportField): number | undefined =>
    read(field, 'not_a_count', (cell) => {
      const digits = cell.replace(/\s*(buc\.?|buc[aă][tț][iaă]|pcs\.?)$/i, '');
      return /\p{L}/u.test(digits)
        ? null
        : (productFields.stock.safeParse(hundredths(field, digits) / 100).data ?? null);
    });
  function text(field: ImportField, limit: number): string | undefined {
    const cell = read(field, 'too_long', String);
    if (cell && cell.length > limit) throw new RowFault('too_long', headingOf(field), String(limit));
    return cell;
  }
  async function summary(field: ImportField): Promise<string | undefined> {
    const written = text(field, MAX_MARKUP);
    const words = written && (isExport ? await withoutMarkup(written) : written).replace(/\s+/g, ' ');
    const limit = productFields.shortDescription.maxLength ?? 0;
    if (!words || words.length <= limit) return words || undefined;
    warn('shortened', headingOf(field));
    return `${words
      .slice(0, limit - 1)
      .replace(/ \S*$/, '')
      .toWellFormed()}…`;
  }
  async function description(field: ImportField): Promise<Description | undefined> {
    const written = text(field, MAX_MARKUP);
    if (!written) return undefined;
    const safe = await readDescription(written);
    if (isExport && !safe.html) safe.text = await withoutMarkup(safe.text);
    const limit = productFields.description.maxLength ?? 0;
    if ((safe.html || safe.text).length > limit)
      throw new RowFault('too_long', headingOf(field), String(limit));
    return safe.text ? safe : undefined;
  }
  async function oneLine(field: ImportField, schema: z.ZodString): Promise<string | undefined> {
    const written = text(field, MAX_MARKUP);
    if (!written) return undefined;
    const parsed = schema.safeParse(isExport && field !== 'sku' ? await withoutMarkup(written) : written);
    if (!parsed.success) throw new RowFault('too_long', headingOf(field), String(schema.maxLength));
    return parsed.data || undefined;
  }

  const lines: Partial<Record<keyof typeof LINES, string>> = {};
  for (const [field, schema] of Object.entries(LINES) as [keyof typeof LINES, z.ZodString][])
    if (cells[field]) lines[field] = await oneLine(field, schema);
  const plain: Draft['plain'] = reading.measures.read(cells, warn);
  if (reading.borrowed.brand) plain.brand = lines.maker;
  const makerCode = cells[reading.borrowed.makerCode ?? 'makerCode'];
  if (makerCode) plain.makerCode = readMakerCode(makerCode, headingOf('makerCode'), warn);
  for (const field of plainNames().filter((name) => cells[name] && name !== 'makerCode')) {
    const [{ kind }, schema, heading] = [PLAIN_FIELDS[field], PLAIN_TEXTS[field], headingOf(field)];
    if (schema) plain[field] = await oneLine(field, schema);
    if (kind === 'count') plain[field] = count(field);
    if (kind === 'months') plain[field] = read(field, 'not_a_period', (cell) => readMonths(cell, heading));
    if (kind === 'gtin') plain[field] = readBarcode(cells[field] ?? '', heading, warn);
    if (kind === 'amount') plain[field] = readGreenStamp(cells[field] ?? '', heading, warn);
    if (kind === 'choice') plain[field] = readChoice(cells[field] ?? '', heading, warn);
  }
  if (/^\d([.,]\d+)?E\+\d+$/i.test(lines.sku ?? ''))
    throw new RowFault('mangled_sku', headingOf('sku'), lines.sku);
  if (/\p{L}\?\p{L}|(^| )\?\p{L}/u.test(lines.name ?? '')) warn('lost_letters', lines.name);

  const regular = amount('price', ONE_BAN);
  const sale = amount('salePrice', 0) || undefined;
  if (regular ?? sale) refuseOtherTerms({ ...reading.terms, ...cells });
  return {
    ...entry,
    ...lines,
    // Exports put an apostrophe before a code of digits, to keep it text.
    sku: lines.sku?.replace(/^'(?=\d)/, ''),
    slug:
      cells.slug &&
      (/^[a-z0-9-]{1,100}$/.test(cells.slug) ? cells.slug : slugOf(cells.slug, 100) || undefined),
    price: sale && regular ? least(sale, regular) : (sale ?? regular),
    previousPrice: amount('previousPrice', 0) || (sale && regular),
    cost: costOf(cells, entry, reading, warn),
    stock: count('stock'),
    plain,
    status: read('status', 'not_a_status', readStatus),
    featured: read('featured', 'not_yes_or_no', readFlag),
    attributes: read('attributes', 'not_attributes', readAttributes),
    specificationsCell: text('specifications', MAX_MARKUP),
    shortDescription: await summary('shortDescription'),
    shortDescriptionEn: await summary('shortDescriptionEn'),
    description: await description('description'),
    descriptionEn: await description('descriptionEn'),
  };
}

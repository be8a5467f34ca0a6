import { MAX_PRICE, type PriceListField } from '@rigshop/contracts/catalog';
import { toBani, type Bani } from '@rigshop/money';
import { fold } from '@rigshop/romania/text';
import { readDecimal, type Mark } from '@rigshop/service-kit/read-amount';
import type { TableRow } from '@rigshop/service-kit/read-table';
import { withoutFormulaGuard } from '../../import/columns';
import { TOTAL } from '../../import/formats/sheet';
import { RowFault, type Warn } from '../../import/notes';
import { readBarcode } from '../../import/read-barcode';
import { readGreenStamp } from '../../import/read-taxes';
import type { KnownColumn } from './list-columns';
import { readLeadDays, readStock } from './read-stock';
import { currencyIn, includesVat, withoutCurrency } from './terms';

const MAX_CODE = 100;
const MAX_MAKER_CODE = 60;
const NOTHING = /^([-–—?]+|#?n\/a|null|none)$/i;
const ON_REQUEST = /^((pret )?la cerere|(price )?on request|call|poa|tb[ad]|suna\w*)$/;
const ROUNDED_CODE = /^\d([.,]\d+)?E\+\d+$/i;

/** A row as it is staged. Costs are of one unit, net of VAT. */
export interface ListedOffer {
  line: number;
  code: string;
  name: string;
  gtin: string | null;
  makerCode: string | null;
  brand: string | null;
  category: string | null;
  cost: number;
  unitCost: Bani;
  /** In lei. */
  greenStamp: number | null;
  stock: number | null;
  leadDays: number | null;
}

export interface ListTerms {
  columns: KnownColumn[];
  /** The supplier's, with lei for one unit of it. */
  currency: string;
  rate: number;
  /** What the heading or a title says, for a row that names none. */
  statedCurrency: string | undefined;
  vatIncluded: boolean;
  vatRate: number;
  /** The owner has said which mark groups thousands, so the other starts decimals. */
  statedMark: Mark | undefined;
  /** The mark that the file's other costs prove to group thousands. */
  provenMark: () => Promise<Mark | undefined>;
}

function oneLine(cell: string, maxLength: number): string {
  return cell.slice(0, maxLength).toWellFormed().replace(/\s+/g, ' ').trim();
}

function netOf(amount: number, isGross: boolean | undefined, { vatRate }: ListTerms): number {
  return isGross ? amount / (1 + vatRate / 100) : amount;
}

async function readCost(cell: string, isNumber: boolean, heading: string, terms: ListTerms): Promise<number> {
  const digits = withoutCurrency(cell);
  if (digits === '' || ON_REQUEST.test(fold(cell))) throw new RowFault('no_cost');
  let cost = isNumber ? Number(cell) : readDecimal(digits, terms.statedMark);
  if (cost === 'ambiguous') {
    const mark = await terms.provenMark();
    if (!mark || !digits.includes(mark)) throw new RowFault('ambiguous_number', heading, cell);
    cost = readDecimal(digits, mark);
  }
  if (cost === 0) throw new RowFault('no_cost');
  if (typeof cost !== 'number' || !(cost > 0 && cost * terms.rate <= MAX_PRICE))
    throw new RowFault('unreadable_cost', heading, cell);
  return netOf(cost, terms.vatIncluded, terms);
}

/** A stamp is a Romanian charge, so it is in lei unless it says otherwise. */
function readStamp(cell: string, heading: string, terms: ListTerms, warn: Warn): number | null {
  const currency = currencyIn(cell) ?? currencyIn(heading) ?? 'RON';
  const rate = { [terms.currency]: terms.rate, RON: 1 }[currency];
  if (rate === undefined) warn('not_a_stamp', heading, cell);
  const stamp = rate && readGreenStamp(withoutCurrency(cell), heading, warn);
  if (rate === undefined || stamp === undefined) return null;
  return Number(netOf(stamp * rate, includesVat(heading) ?? terms.vatIncluded, terms).toFixed(2));
}

/** Throws a `RowFault` at the first cell that cannot be read for certain. */
export async function readOffer(row: TableRow, terms: ListTerms, warn: Warn): Promise<ListedOffer> {
  if (row.overflows) throw new RowFault('misaligned');
  const placeOf = (field: PriceListField): number => terms.columns.findIndex((each) => each.field === field);
  const headingOf = (field: PriceListField): string => terms.columns[placeOf(field)]?.heading ?? '';
  const written = (field: PriceListField): string => withoutFormulaGuard(row.cells[placeOf(field)] ?? '');
  const cell = (field: PriceListField): string => (NOTHING.test(written(field)) ? '' : written(field));

  const total = [cell('code'), cell('makerCode'), cell('name')].find((each) => TOTAL.test(each));
  if (total) throw new RowFault('not_a_product', total);

  const isNumber = row.numeric?.includes(placeOf('cost')) ?? false;
  const cost = await readCost(cell('cost'), isNumber, headingOf('cost'), terms);
  if (cell('currency') && !currencyIn(cell('currency')))
    throw new RowFault('not_a_currency', headingOf('currency'), cell('currency'));
  const own = [cell('cost'), row.units?.[placeOf('cost')] ?? '', cell('currency')].map(currencyIn);
  const named = own.some(Boolean) ? own : [terms.statedCurrency];
  const other = named.find((currency) => currency && currency !== terms.currency);
  if (other) throw new RowFault('other_currency', other, terms.currency);

  const stock = readStock(written('stock'));
  if (stock === undefined) throw new RowFault('not_stock', headingOf('stock'), written('stock'));
  const leadDays = cell('leadDays') ? readLeadDays(cell('leadDays')) : null;
  if (leadDays === undefined) warn('not_a_lead_time', headingOf('leadDays'), cell('leadDays'));

  const gtin = (cell('gtin') && readBarcode(cell('gtin'), headingOf('gtin'), warn)) || null;
  const isWhole = cell('makerCode').length <= MAX_MAKER_CODE && !ROUNDED_CODE.test(cell('makerCode'));
  const makerCode = (isWhole && oneLine(cell('makerCode'), MAX_MAKER_CODE)) || null;
  if (cell('code').length > MAX_CODE) throw new RowFault('too_long', headingOf('code'), String(MAX_CODE));
  if (ROUNDED_CODE.test(cell('code'))) throw new RowFault('mangled_sku', headingOf('code'), cell('code'));
  const code = oneLine(cell('code'), MAX_CODE) || (makerCode ?? gtin);
  if (!code) throw new RowFault('no_code');

  return {
    line: row.line,
    code,
    name: oneLine(cell('name'), 200),
    gtin,
    makerCode,
    brand: oneLine(cell('brand'), 100) || null,
    category: oneLine(cell('category'), 300) || null,
    cost: Number(cost.toFixed(4)),
    unitCost: toBani(Math.max(cost * terms.rate, 0.01)),
    greenStamp: cell('greenStamp')
      ? readStamp(cell('greenStamp'), headingOf('greenStamp'), terms, warn)
      : null,
    stock,
    leadDays: leadDays ?? null,
  };
}

import { words } from '@rigshop/romania/text';
import type { TableHead } from '@rigshop/service-kit/read-table';
import type { Cells } from './columns';
import { RowFault } from './notes';
import { readFlag } from './values';

/** What a file says of its prices outside the prices themselves. */
export type PriceTerms = Pick<Cells, 'currency' | 'includesVat'>;

const ABOUT_PRICES = /\b(pret\w*|prices?|valori\w*|moneda|valuta|currency)\b(.*)/;

/** As in `Prețuri în EUR, fără TVA`, above the header. */
export function saidOfPrices({ titles }: Pick<TableHead, 'titles'>): string {
  const spelt = (cells: string[]): string =>
    cells.join(' ').replaceAll('€', ' eur ').replaceAll('$', ' usd ');
  return titles.map(({ cells }) => ABOUT_PRICES.exec(words(spelt(cells)).join(' '))?.[2]).join(' ');
}

export function termsInTitles(table: TableHead): PriceTerms {
  const said = saidOfPrices(table);
  const currency = /\b(lei|ron)\b/.test(said) ? undefined : /\b(euro?|usd|gbp|chf|huf)\b/.exec(said)?.[1];
  const isNet = /\b(fara|nu includ|nu contin|exclusiv|excl|excluding|without) (tva|vat)\b/.test(said);
  return { currency: currency?.toUpperCase(), includesVat: isNet ? 'no' : undefined };
}

export function isInLei(currency: string): boolean {
  return /^(ron|lei|leu)$/.test(words(currency).join(''));
}

/** The shop sells in lei with VAT, and converts nothing. */
export function refuseOtherTerms({ currency, includesVat }: PriceTerms): void {
  if (currency && !isInLei(currency)) throw new RowFault('foreign_currency', currency);
  if (includesVat && readFlag(includesVat) !== true) throw new RowFault('price_without_vat');
}

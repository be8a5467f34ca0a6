import { SUPPLIER_CURRENCIES } from '@rigshop/contracts/supplier-currencies';
import { fold } from '@rigshop/romania/text';
import type { TableHead } from '@rigshop/service-kit/read-table';
import { saidOfPrices } from '../../import/price-terms';

const NAMES: Record<string, string> = {
  '€': 'EUR',
  $: 'USD',
  '£': 'GBP',
  lei: 'RON',
  leu: 'RON',
  euro: 'EUR',
  dolari: 'USD',
};
const CODES = [...SUPPLIER_CURRENCIES, 'BGN', 'MDL', 'SEK', 'DKK', 'JPY'];
const CURRENCY = new RegExp(`[€$£]|(?<![a-z])(?:lei|leu|euro|dolari|${CODES.join('|')})(?![a-z])\\.?`, 'gi');

const NET = /\b(f[a?]r[a?]|nu includ\w*|nu contin\w*|exclusiv|excl?|ex|excluding|without|plus) (tva|vat)\b/;
const GROSS = /\b(cu|includ\w*|contin\w*|inclusiv|incl?|with) (tva|vat)\b|\b(tva|vat) (inclusa?|included)\b/;

/** The one currency that a text names. A rate of exchange names two, and so says nothing. */
export function currencyIn(text: string): string | undefined {
  const named = new Set(
    text.match(CURRENCY)?.map((name) => {
      const bare = name.replace('.', '');
      return NAMES[bare.toLowerCase()] ?? bare.toUpperCase();
    }),
  );
  return named.size === 1 ? [...named][0] : undefined;
}

export function withoutCurrency(text: string): string {
  return text.replace(CURRENCY, ' ').trim();
}

function plainWords(text: string): string {
  return fold(text.replaceAll('+', ' plus '))
    .replace(/t\.v\.a\b/g, 'tva')
    .replace(/[^\p{L}\p{N}?%]+/gu, ' ');
}

/** Whether a text says that prices include VAT. Undefined where it does not speak of that. */
export function includesVat(text: string): boolean | undefined {
  const said = plainWords(text);
  return NET.test(said) ? false : GROSS.test(said) || undefined;
}

const SELLING_PRICES = /\b(recom+[ae]nd\w*|rrp|m?srp|prp|retail|raft)\b/;

/** What rows of running text say of the costs. The prices that a list recommends have VAT, and its costs seldom do. */
export function statedIn(titles: TableHead['titles']): { currency?: string; vatIncluded?: boolean } {
  const ofCosts = titles.filter(({ cells }) => !SELLING_PRICES.test(fold(cells.join(' '))));
  return {
    currency: currencyIn(saidOfPrices({ titles })),
    vatIncluded: includesVat(saidOfPrices({ titles: ofCosts })),
  };
}

/** `Preț dealer (EUR, fără TVA)` gives `pret dealer`. */
export function withoutTerms(heading: string): string {
  return plainWords(withoutCurrency(heading)).replace(NET, ' ').replace(GROSS, ' ');
}

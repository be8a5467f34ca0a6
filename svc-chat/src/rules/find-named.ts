import type { Product } from '@rigshop/contracts/catalog';
import { words } from '@rigshop/romania/text';
import type { Question } from '../reading/read-question';
import { isOneSlipFrom } from '../reading/spelling';
import { FEATURES } from '../reading/vocabulary';
import type { Shop } from '../shop/shop';

const CANDIDATES = 12;
const RESOLUTION = /^(1080p|1440p|[24]k|qhd|fhd)$/;
const UNIT = /^([gt]b|inch|inci)$/;
const MEASURE = /^(\d{1,2}|\d*([gt]b|hz|w|inch|inci)|ddr\d|am\d)$/;

type Asked = Pick<Question, 'keywords' | 'category'>;

export interface Named {
  /** The keywords that name something, as one search. Empty when none does. */
  search: string;
  /** Sold-out ones too, the best match first. */
  products: Product[];
  /** A model number or a feature was asked for that nothing has. */
  isInexact: boolean;
}

export const NOTHING_NAMED: Named = { search: '', products: [], isInexact: false };

/** The search also reads descriptions, where almost any word can be found. A name or a specification has to bear it out. */
function matchesKeyword(product: Product, keyword: string, allowsSlip: boolean): boolean {
  if (FEATURES.has(keyword) || /\d/.test(keyword)) return true;
  const own = [...nameWords(product), ...words(Object.values(product.specifications).join(' '))];
  // 'Write' is a word of its own, and no slip for 'white'.
  return own.some(
    (word) => word === keyword || (allowsSlip && !FEATURES.has(word) && isOneSlipFrom(keyword, word)),
  );
}

function nameWords({ name, model, series, sku, maker }: Product): string[] {
  return words([name, model, series, sku, maker?.name].join(' '));
}

/** 'Wireless', 'gold' and '1TB' describe a product, and do not name one. */
export function onlyDescribes({ search, products: [match] }: Named): boolean {
  const own = match ? nameWords(match) : [];
  const names = (keyword: string): boolean =>
    !FEATURES.has(keyword) &&
    !MEASURE.test(keyword) &&
    (/\d/.test(keyword) || own.some((word) => word === keyword || isOneSlipFrom(keyword, word)));
  return !words(search).some(names);
}

/** Each keyword narrows the search, unless it would leave nothing: then it was not about a product. */
async function narrow(shop: Shop, { keywords, category }: Asked, allowsSlip: boolean): Promise<Named> {
  let named = NOTHING_NAMED;
  for (const [at, keyword] of keywords.entries()) {
    // The 5 of 'Ryzen 5' and the 2 of '2 TB' tell something. Those of 'GTA 5' and '2 monitors' do not.
    const followsName = at > 0 && named.search.endsWith(keywords[at - 1] ?? '');
    if (/^\d{1,2}$/.test(keyword) && !followsName && !UNIT.test(keywords[at + 1] ?? '')) continue;
    // Only a screen has a resolution. We do not claim one for a PC or a card.
    if (RESOLUTION.test(keyword) && category !== 'monitors') continue;
    const search = `${named.search} ${keyword}`.trim();
    const found = await shop.searchProducts({ search, category, soldOutToo: true, limit: CANDIDATES });
    const products = found.filter((product) => matchesKeyword(product, keyword, allowsSlip));
    if (products.length > 0) named = { ...named, search, products };
    else if (/\d{3}/.test(keyword) || FEATURES.has(keyword)) named = { ...named, isInexact: true };
  }
  return named;
}

/** Words as typed come before slips: 'still got the Ducky?' is not about G.Skill. */
export async function findNamed(shop: Shop, asked: Asked): Promise<Named> {
  const exact = await narrow(shop, asked, false);
  return exact.search ? exact : narrow(shop, asked, true);
}

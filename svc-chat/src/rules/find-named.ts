import type { Product } from '@rigshop/contracts/catalog';
import { words } from '@rigshop/romania/text';
import type { Question } from '../reading/read-question';
import { FEATURES } from '../reading/vocabulary';
import type { Shop } from '../shop/shop';

const CANDIDATES = 12;
const RESOLUTION = /^(1080p|1440p|[24]k|qhd|fhd)$/;
const UNIT = /^([gt]b|inch|inci)$/;

export interface Named {
  /** The keywords that name something, as one search. Empty when none does. */
  search: string;
  /** Sold-out ones too, the best match first. */
  products: Product[];
  /** A model number or a feature was asked for that nothing has. */
  isInexact: boolean;
}

function isOneSlipFrom(typed: string, word: string): boolean {
  const shortened = (text: string): string[] => [
    text,
    ...Array.from(text, (_letter, at) => text.slice(0, at) + text.slice(at + 1)),
  ];
  return (
    typed.length >= 5 && !/\d/.test(typed) && shortened(typed).some((each) => shortened(word).includes(each))
  );
}

/** The search also reads descriptions, where almost any word can be found. A name or a specification has to bear it out. */
function bearsOut({ name, model, series, sku, maker, specifications }: Product, keyword: string): boolean {
  if (FEATURES.has(keyword) || /\d/.test(keyword)) return true;
  const own = words([name, model, series, sku, maker?.name, ...Object.values(specifications)].join(' '));
  // 'Write' is a word of its own, and no slip for 'white'.
  return own.some((word) => word === keyword || (!FEATURES.has(word) && isOneSlipFrom(keyword, word)));
}

/** Each keyword narrows the search, unless it would leave nothing: then it was not about a product. */
export async function findNamed(
  shop: Shop,
  { keywords, category }: Pick<Question, 'keywords' | 'category'>,
): Promise<Named> {
  let named: Named = { search: '', products: [], isInexact: false };
  for (const [at, keyword] of keywords.entries()) {
    // The 5 of 'Ryzen 5' and the 2 of '2 TB' tell something. Those of 'GTA 5' and '2 monitors' do not.
    const followsName = at > 0 && named.search.endsWith(keywords[at - 1] ?? '');
    if (/^\d{1,2}$/.test(keyword) && !followsName && !UNIT.test(keywords[at + 1] ?? '')) continue;
    // Only a screen has a resolution. We do not claim one for a PC or a card.
    if (RESOLUTION.test(keyword) && category !== 'monitors') continue;
    const search = `${named.search} ${keyword}`.trim();
    const found = await shop.searchProducts({ search, category, soldOutToo: true, limit: CANDIDATES });
    const products = found.filter((product) => bearsOut(product, keyword));
    if (products.length > 0) named = { ...named, search, products };
    else if (/\d{3}/.test(keyword) || FEATURES.has(keyword)) named.isInexact = true;
  }
  return named;
}

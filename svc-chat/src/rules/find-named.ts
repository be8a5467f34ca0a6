import type { Product } from '@rigshop/contracts/catalog';
import { words } from '@rigshop/romania/text';
import type { Question } from '../reading/read-question';
import { FEATURES } from '../reading/vocabulary';
import type { Shop } from '../shop/shop';

const CANDIDATES = 12;

export interface Named {
  /** The keywords that name something, as one search. Empty when none does. */
  search: string;
  /** Sold-out ones too, the best match first. */
  products: Product[];
  /** A model number was asked for that nothing has. */
  missedModel: boolean;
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
  return own.some((word) => word === keyword || isOneSlipFrom(keyword, word));
}

/** Each keyword narrows the search, unless it would leave nothing: then it was not about a product. */
export async function findNamed(
  shop: Shop,
  { keywords, category }: Pick<Question, 'keywords' | 'category'>,
): Promise<Named> {
  let named: Named = { search: '', products: [], missedModel: false };
  for (const keyword of keywords) {
    const search = `${named.search} ${keyword}`.trim();
    const found = await shop.searchProducts({ search, category, soldOutToo: true, limit: CANDIDATES });
    const products = found.filter((product) => bearsOut(product, keyword));
    if (products.length > 0) named = { ...named, search, products };
    else if (/\d{3}/.test(keyword) && !FEATURES.has(keyword)) named.missedModel = true;
  }
  // A lone small number, as in 'what is 2 + 2', names nothing.
  return /^[\d ]{1,2}( \d{1,2})*$/.test(named.search) && !category
    ? { ...named, search: '', products: [] }
    : named;
}

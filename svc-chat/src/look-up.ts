import { productRoutes, type Product } from '@rigshop/contracts/catalog';
import type { ChatReply } from '@rigshop/contracts/chat';
import type { Language } from '@rigshop/contracts/wire';
import { formatLei, toBani } from '@rigshop/money';
import { words } from '@rigshop/romania/text';
import type { Client } from '@rigshop/service-kit/client';

const MAX_KEYWORDS = 6;
const MAX_PRODUCTS = 3;

const SMALL_TALK = new Set(
  `aveti are buna care cat cauta caut costa cu de despre din este imi la mai pentru pret pretul salut si stoc sunt un vreau
   about an and any cost do does for have hello hi how in is looking me much need of price sell stock the want what with you`.split(
    /\s+/,
  ),
);

const TEXTS = {
  ro: {
    found: 'Iată ce am găsit în catalog:',
    nothing: 'Nu am găsit așa ceva în catalog. Încearcă numele unui model sau al unei piese.',
    soldOut: 'stoc epuizat',
  },
  en: {
    found: 'Here is what I found in the catalogue:',
    nothing: 'I found nothing like that in the catalogue. Try the name of a model or a part.',
    soldOut: 'sold out',
  },
};

/** Each keyword narrows the search, unless it would leave nothing: then it was not about a product. */
async function findProducts(catalog: Client, message: string, lang: Language): Promise<Product[]> {
  const keywords = new Set(
    words(message).filter((word) => word.length > 1 && word.length < 30 && !SMALL_TALK.has(word)),
  );
  let best = { search: '', products: [] as Product[] };
  for (const keyword of [...keywords].slice(0, MAX_KEYWORDS)) {
    const search = `${best.search} ${keyword}`;
    const products = await catalog(productRoutes.list, {
      query: { search, lang, limit: String(MAX_PRODUCTS) },
    });
    if (products.length > 0) best = { search, products };
  }
  return best.products;
}

export async function lookUp(catalog: Client, message: string, language: Language): Promise<ChatReply> {
  const texts = TEXTS[language];
  const products = await findProducts(catalog, message, language);
  const lines = products.map(
    ({ name, price, inStock }) =>
      `${name}: ${formatLei(toBani(price))}${inStock ? '' : ` (${texts.soldOut})`}`,
  );
  return { response: products.length > 0 ? [texts.found, ...lines].join('\n') : texts.nothing, products };
}

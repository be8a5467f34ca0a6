import type { Product } from '@rigshop/contracts/catalog';
import type { Request } from 'autocannon';
import { randomUUID } from 'node:crypto';
import { BUYER } from '../bench-shop';
import type { Call } from '../owner-calls';
import type { Work } from './drive';

export const READERS = 32;
export const BUYERS = 8;
export const PAGE_SIZE = 24;
const LIST_PAGES = 40;
const VISITED_PRODUCTS = 200;

const MAKERS =
  'Vârtej Șoimul Zefir Țintaș Crivăț Fulger Granit Orizont Cometa Bastion Nordic Pulsar Magma'.split(' ');
const KINDS =
  'Ventilator Cablu Tastatură Sursă Carcasă Suport Adaptor Lampă Mouse Monitor Căști Microfon Router Scaun Cameră Boxe Memorie'.split(
    ' ',
  );
const LINES = 'Aurora Tempest Glacier Phoenix Shadow Vector Horizon Eclipse Spectrum Falcon Meteor'.split(
  ' ',
);

const pick = (words: string[], at: number): string => words[at % words.length] ?? '';

export type Catalogue = Pick<Product, 'id' | 'slug'>[];

/** Imports as many products, with texts and specifications of a usual length. A larger count adds to a smaller one. */
export async function stockCatalogue(call: Call, count: number): Promise<Catalogue> {
  const rows = Array.from({ length: count }, (_none, at) =>
    [
      `${pick(KINDS, at)} ${pick(MAKERS, at)} ${pick(LINES, at)} ${1000 + at}`,
      `B-${at}`,
      `${50 + (at % 900)},99`,
      1_000_000,
      pick(KINDS, at),
      pick(MAKERS, at),
      'Construcție solidă, montaj fără unelte și cabluri îmbrăcate în material textil. '.repeat(3),
      `Masă: ${at % 900} g|Culoare: negru|Lungime: ${at % 90} cm`,
    ].join(';'),
  );
  await call(
    '/api/admin/products/import',
    ['Denumire;Cod;Preț;Stoc;Categorie;Producător;Descriere;Specificații', ...rows].join('\n'),
  );
  const products: Product[] = [];
  for (let offset = 0; offset < count; offset += 200)
    products.push(...(await call<Product[]>(`/api/admin/products?origin=own&limit=200&offset=${offset}`)));
  if (products.length !== count) throw new Error(`Only ${products.length} products were imported`);
  return products;
}

/** In turn: one word, two words, a model, and a word with a typo. */
function wordsOf(turn: number): string {
  const at = turn >> 2;
  const [kind, maker, line] = [pick(KINDS, at), pick(MAKERS, at), pick(LINES, at)];
  const model = `${pick(LINES, at % 1000)} ${1000 + (at % 1000)}`;
  return pick([maker, `${kind} ${line}`, model, `${line.slice(0, 2)}${line.slice(3)} ${kind}`], turn);
}

export function checkouts(products: Catalogue, isAlwaysOneOfThem = false): (turn: number) => Request {
  return (turn) => ({
    method: 'POST',
    path: '/api/orders',
    headers: { 'content-type': 'application/json', 'idempotency-key': randomUUID() },
    body: JSON.stringify({
      orderData: { ...BUYER, email: `buyer${turn}@bench.example` },
      cartItems: [isAlwaysOneOfThem ? 0 : turn * 2, turn * 2 + 1].map((at) => ({
        id: products[at % products.length]?.id,
        type: 'product',
        quantity: 1,
      })),
    }),
  });
}

/** An address that no cache has seen. */
function unseen(address: string, turn: number): Request {
  return { path: `${address}${address.includes('?') ? '&' : '?'}turn=${turn}` };
}

export function workOn(products: Catalogue): Record<WorkName, Work> {
  const visited = products.filter((_product, at) => at % (products.length / VISITED_PRODUCTS) === 0);
  const lists = Array.from(
    { length: LIST_PAGES },
    (_none, page) => `/api/products?limit=${PAGE_SIZE}&offset=${page * PAGE_SIZE}`,
  );
  const details = visited.map(({ id }) => `/api/products/${id}`);
  const pages = visited.flatMap(({ slug }) => ['/', `/products/${slug}`]);
  const warm = (requests: string[]): Work => ({ connections: READERS, requests });
  const missing = (addresses: string[]): Work => ({
    connections: READERS,
    requests: (turn) => unseen(pick(addresses, turn), turn),
  });
  return {
    list: warm(lists),
    detail: warm(details),
    page: warm(pages),
    listMiss: missing(lists),
    detailMiss: missing(details),
    pageMiss: missing(pages),
    search: {
      connections: READERS,
      requests: (turn) =>
        unseen(`/api/products?limit=${PAGE_SIZE}&search=${encodeURIComponent(wordsOf(turn))}`, turn),
    },
    checkout: { connections: BUYERS, requests: checkouts(products) },
    rush: { connections: BUYERS, requests: checkouts(products, true) },
  };
}

export const WORK_NAMES = {
  list: 'Product list',
  detail: 'Product detail',
  page: 'Home and product page',
  listMiss: 'List, cache off',
  detailMiss: 'Detail, cache off',
  pageMiss: 'Pages, cache off',
  search: 'Search, cache off',
  checkout: 'Checkout of two lines',
  rush: 'Checkout, all want one product',
};
export type WorkName = keyof typeof WORK_NAMES;

import { minus, parseLei, toBani, type Bani } from '@rigshop/money';
import type { Answer } from '../conversation';
import { UnusableAnswer } from './connect-model';
import type { ToolResults } from './tools';

const MENTION = /\[(product|service):\s*(\d+)\]/g;
const NUMBER = /\d{1,3}(?:[.,\u00a0 ]\d{3}(?!\d))+(?:[.,]\d{1,2})?|\d+(?:[.,]\d{1,2})?/g;
const PRICE = new RegExp(`(?<![\\w.,])(${NUMBER.source})\\s?(?:de )?(?:lei|ron)\\b`, 'gi');

/** A price in the text must be a number that the tools or the visitor gave, or the gap between two products' prices. */
function refuseInventedPrices(text: string, { products, budget = 0 }: ToolResults, sources: string[]): void {
  const prices = [budget, ...[...products.values()].map(({ price }) => price)].map(toBani);
  const known = new Set<Bani | null>([
    ...(sources.join('\n').match(NUMBER) ?? []).map(parseLei),
    ...prices.flatMap((price) => [price, ...prices.map((other) => minus(price, other))]),
  ]);
  for (const [, stated = ''] of text.matchAll(PRICE)) {
    // In 'RTX 5070 300 lei' the space groups nothing.
    const readings = [stated, stated.split(' ').at(-1) ?? ''].map(parseLei);
    if (!readings.some((amount) => amount !== null && known.has(amount)))
      throw new UnusableAnswer('The reply stated a price that no tool gave');
  }
}

/** Turns the model's `[product:12]` into a name and a card, or refuses a reply that the catalogue does not bear out. */
export function readReply(content: string, results: ToolResults, sources: string[]): Answer {
  if (content.trim() === '') throw new UnusableAnswer('The reply was empty');
  refuseInventedPrices(content, results, sources);

  const text = content.replaceAll('**', '').replace(MENTION, (_mention, kind: string, id: string) => {
    const named = (kind === 'product' ? results.products : results.services).get(Number(id));
    if (!named) throw new UnusableAnswer('The reply named something that no tool gave');
    return named.name;
  });
  const mentioned = <T extends { name: string }>(seen: Map<number, T>): T[] =>
    [...seen.values()]
      .filter(({ name }) => text.includes(name))
      .toSorted((a, b) => text.indexOf(a.name) - text.indexOf(b.name));

  const products = mentioned(results.products);
  if (products.some(({ inStock, price }) => !inStock || price > (results.budget ?? Infinity)))
    throw new UnusableAnswer('The reply named a product that is sold out or over the budget');
  return { text: text.trim(), products, services: mentioned(results.services), links: results.links };
}

import type { Product } from '@rigshop/contracts/catalog';
import { lei, parseLei, toRon } from '@rigshop/money';
import type { Conversation } from '../conversation';
import type { Shop } from '../shop/shop';

const LONGEST_LIST = 8;
const LINE = /^• (?<name>.{1,200}): (?<price>[\d.,]+\slei)/gm;

export function productLine({ name, price }: Pick<Product, 'name' | 'price'>, remark?: string): string {
  return `• ${name}: ${lei(price)}${remark ? ` (${remark})` : ''}`;
}

/** What the last list showed. Nothing is stored, so a follow-up reads it back from the history. */
export function lastShown({ history }: Conversation): { name: string; price: number }[] {
  const lists = history.map(({ isUser, text }) => (isUser ? [] : [...text.matchAll(LINE)]));
  return (lists.findLast(({ length }) => length > 0) ?? []).map(({ groups }) => ({
    name: groups?.name ?? '',
    price: Math.min(toRon(parseLei(groups?.price ?? '') ?? 0), 1_000_000),
  }));
}

/** The products of the last list, as the catalogue has them now. */
export async function findShown(shop: Shop, conversation: Conversation): Promise<Product[]> {
  const find = ({ name }: { name: string }): Promise<Product[]> =>
    shop.searchProducts({ search: name, soldOutToo: true, limit: 1 });
  return (await Promise.all(lastShown(conversation).slice(0, LONGEST_LIST).map(find))).flat();
}

import { goodsAgainstPayments } from '../doctor/compare';
import { readOrderFacts } from '../doctor/order-facts';
import { clusterAt } from '../launcher/cluster';
import type { TestShop } from './test-shop';

/** What doctor says of goods that left unpaid. It needs only orders and payments. */
export async function unpaidGoods(shop: TestShop): Promise<string[]> {
  const cluster = clusterAt(shop.wiring().POSTGRES_URL, shop.config.NAMESPACE);
  const texts: string[] = [];
  for await (const facts of readOrderFacts(cluster, ['payments', 'orders']))
    texts.push(...(facts.damaged ? [facts.damaged] : goodsAgainstPayments(facts).map(({ text }) => text)));
  return texts;
}

import { goodsAgainstPayments } from '../doctor/compare';
import { findAll } from '../doctor/findings';
import { readOrderFacts } from '../doctor/order-facts';
import { clusterAt, type Cluster } from '../launcher/cluster';
import type { TestShop } from './test-shop';

function clusterOf(shop: TestShop): Cluster {
  return clusterAt(shop.wiring().POSTGRES_URL, shop.config.NAMESPACE);
}

/** What doctor says of goods that left unpaid. It needs only orders and payments. */
export async function unpaidGoods(shop: TestShop): Promise<string[]> {
  const texts: string[] = [];
  for await (const facts of readOrderFacts(clusterOf(shop), ['payments', 'orders']))
    texts.push(...(facts.damaged ? [facts.damaged] : goodsAgainstPayments(facts).map(({ text }) => text)));
  return texts;
}

/** All that doctor finds, with what an event has yet to end. It needs the four services that keep orders. */
export async function doctorFindings(shop: TestShop): Promise<string[]> {
  return (await findAll(clusterOf(shop))).map(({ text }) => text);
}

import { goodsAgainstPayments } from '../doctor/check-goods';
import { clusterAt } from '../launcher/cluster';
import type { TestShop } from './test-shop';

/** What doctor says of goods that left unpaid. It needs only orders and payments. */
export async function unpaidGoods(shop: TestShop): Promise<string[]> {
  const findings = await goodsAgainstPayments(clusterAt(shop.wiring().POSTGRES_URL, shop.config.NAMESPACE));
  return findings.map(({ text }) => text);
}

import type { ToBuy } from '@rigshop/contracts/catalog';
import { say } from '../say';
import { withBenchShop } from './bench-shop';
import { multiply, ORDERS } from './desk-data';
import { placeModels } from './desk-models';
import { timeCalls } from './time-calls';
import { fillCatalog, OFFERS_EACH, PRODUCTS } from './to-buy-data';

const TARGET_MS = 200;

/** With the page sizes that the back office asks for. */
const CALLS = {
  'To buy': 'to-buy?limit=400',
  'To buy, third page': 'to-buy?limit=400&offset=800',
  'Today: to buy and late': 'buying-tasks',
  'Purchase orders': 'purchase-orders?limit=25',
  'Purchase orders by supplier': 'purchase-orders?limit=25&search=furnizor+7',
};

/** It needs about 2 GB of disk. */
export function benchToBuy(): Promise<void> {
  return withBenchShop(async ({ call, cluster }) => {
    say(`Making ${ORDERS} orders, ${PRODUCTS} products and ${PRODUCTS * OFFERS_EACH} offers`);
    await multiply(cluster, await placeModels(call));
    await fillCatalog(cluster);
    say(`${(await call<ToBuy>('/api/admin/to-buy')).total} products are on the list`);
    await timeCalls(call, CALLS, TARGET_MS);
  });
}

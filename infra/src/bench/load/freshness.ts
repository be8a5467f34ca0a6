import type { Product } from '@rigshop/contracts/catalog';
import { toBani } from '@rigshop/money';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BenchShop } from '../bench-shop';
import type { Catalogue } from './work';

const EDITS = 10;
const LIMIT_MS = 5000;

/** Writes prices as the catalog does, so that this gateway hears of them as a second replica would. */
export async function slowestEditMs({ call, cluster }: BenchShop, { products }: Catalogue): Promise<number> {
  const id = products[0]?.id;
  const shown = async (): Promise<number> => toBani((await call<Product>(`/api/products/${id}`)).price);
  let slowest = 0;
  for (let edit = 0; edit < EDITS; edit++) {
    const price = (await shown()) + 100;
    await cluster.transaction('catalog', async (client) => {
      await client.query('UPDATE products SET price = $2 WHERE id = $1', [id, price]);
      await client.query('UPDATE catalogue SET version = version + 1');
    });
    const began = Date.now();
    while ((await shown()) !== price) {
      if (Date.now() - began > LIMIT_MS) throw new Error('An edit did not show');
      await sleep(10);
    }
    slowest = Math.max(slowest, Date.now() - began);
  }
  return slowest;
}

import type { Product } from '@rigshop/contracts/catalog';
import { plus, toBani, type Bani } from '@rigshop/money';
import { setTimeout as sleep } from 'node:timers/promises';
import { catalog } from '../../services';
import type { BenchShop } from '../bench-shop';
import type { Catalogue } from './work';

const EDITS = 10;
const LIMIT_MS = 5000;

/** Writes prices as the catalog does, so that this gateway hears of them as a second replica would. */
export async function slowestEditMs({ call, cluster }: BenchShop, products: Catalogue): Promise<number> {
  const id = products[0]?.id ?? 0;
  const shown = async (): Promise<Bani> => toBani((await call<Product>(`/api/products/${id}`)).price);
  let slowest = 0;
  for (let edit = 0; edit < EDITS; edit++) {
    const price = plus(await shown(), toBani(1));
    await catalog.setPrice(cluster.of('catalog'), id, price);
    const began = Date.now();
    while ((await shown()) !== price) {
      if (Date.now() - began > LIMIT_MS) throw new Error('An edit did not show');
      await sleep(10);
    }
    slowest = Math.max(slowest, Date.now() - began);
  }
  return slowest;
}

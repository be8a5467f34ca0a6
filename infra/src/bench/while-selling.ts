import { setTimeout as sleep } from 'node:timers/promises';
import { say } from '../say';
import { BUYER } from './bench-shop';
import type { Call } from './owner-calls';

export const SHOPPERS = 2;
const PAUSE_MS = 200;

/** Does some work while shoppers order the product, prints a line about both, and answers with the orders placed. */
export async function whileSelling(
  call: Call,
  id: number,
  name: string,
  work: () => Promise<unknown>,
): Promise<{ seconds: number; orders: number }> {
  const ended = new AbortController();
  const waits: number[] = [];
  async function shop(): Promise<void> {
    while (!ended.signal.aborted) {
      await call(`/api/products/${id}`);
      const asked = performance.now();
      await call('/api/orders', { orderData: BUYER, cartItems: [{ id, type: 'product', quantity: 1 }] });
      waits.push(Math.round(performance.now() - asked));
      await sleep(PAUSE_MS);
    }
  }
  const began = performance.now();
  const [seconds] = await Promise.all([
    work()
      .then(() => (performance.now() - began) / 1000)
      .finally(() => ended.abort()),
    ...Array.from({ length: SHOPPERS }, shop),
  ]);
  waits.sort((a, b) => a - b);
  const [median, slowest] = [waits[waits.length >> 1], waits.at(-1)];
  sayRow(name, [`${seconds.toFixed(1)} s`, waits.length, `${median} ms`, `${slowest} ms`]);
  return { seconds, orders: waits.length };
}

export function sayRow(name: string, figures: (string | number)[]): void {
  say(name.padEnd(28) + figures.map((figure) => String(figure).padStart(10)).join(''));
}

import { setTimeout as sleep } from 'node:timers/promises';
import { say } from '../say';
import { withBenchShop, type BenchShop } from './bench-shop';

const LOCKERS = 7000;
const TARGET_MS = 50;
const WARM_UPS = 5;
const RUNS = 41;

const SEARCHES = {
  'A town': 'search=Iași',
  'A sector': 'search=sector+3',
  'A street and a town': 'search=bd.+Unirii+Cluj',
  'A street in any town': 'search=eminescu',
  'Two letters': 'search=ea',
  'A town, a box and ramburs': 'search=Timișoara&grams=9000&length=45&width=40&height=20&ramburs=4500',
  'Nothing found': 'search=zzz',
  'All of them': 'search=',
  'The last page of all': `search=&offset=${LOCKERS - 50}`,
};

/** Has the shop read that many from Sameday's stand-in, as it does each day. Some of a stand-in's lockers are hidden. */
async function fill({ call, cluster }: BenchShop): Promise<number> {
  await call('/api/admin/demo-providers/sameday/faults', { lockerCount: LOCKERS }, 'PUT');
  await cluster.query('orders', 'UPDATE place_lists SET due_at = now()');
  for (let polls = 0; polls < 120; polls++) {
    const [stored] = await cluster.query<{ count: number }>('orders', 'SELECT count(*)::int FROM lockers');
    if (stored && stored.count >= LOCKERS) return stored.count;
    await sleep(500);
  }
  throw new Error('The lockers were not read within a minute');
}

export function benchLockers(): Promise<void> {
  return withBenchShop(async (shop) => {
    say(`${`Through the gateway, ${await fill(shop)} lockers`.padEnd(36)} Median  Slowest of ${RUNS}`);
    const missed: string[] = [];
    for (const [name, query] of Object.entries(SEARCHES)) {
      const times: number[] = [];
      while (times.length < WARM_UPS + RUNS) {
        const began = performance.now();
        await shop.call(`/api/lockers?${query}`);
        times.push(Math.round(performance.now() - began));
      }
      const sorted = times.slice(WARM_UPS).toSorted((a, b) => a - b);
      const [median = 0, slowest = 0] = [sorted[(RUNS - 1) / 2], sorted.at(-1)];
      if (median >= TARGET_MS) missed.push(name);
      say(`${name.padEnd(36)}${`${median} ms`.padStart(7)}${`${slowest} ms`.padStart(9)}`);
    }
    say(
      missed.length > 0
        ? `Not under ${TARGET_MS} ms: ${missed.join('; ')}`
        : `Every median is under ${TARGET_MS} ms`,
    );
  });
}

import { say } from '../../say';
import { withBenchShop, type BenchShop } from '../bench-shop';
import { multiply, ORDERS } from '../desk-data';
import { placeModels } from '../desk-models';
import { cpuMs, pssMiB } from '../processes';
import { drive, type Figures } from './drive';
import { drain, NODE_PARTS, partsOf } from './usage';
import { stockCatalogue, WORK_NAMES, workOn, type Catalogue, type WorkName } from './work';
import { measureYardstick, type Yardstick } from './yardstick';

const PRODUCTS = 1000;
const MEMORY_TARGET_MIB = 740;

type Results = Partial<Record<WorkName, Figures>>;
/** A share of another figure, and its name. */
type Target = [share: number, name: string, of: Figures | undefined];

function sayRow(name: string, { perSecond, p50, p99, errors }: Figures, target?: Target): void {
  const figures = [perSecond.toFixed(0), `${p50} ms`, `${p99} ms`, errors].map((each) =>
    String(each).padStart(9),
  );
  const [share = 0, against = '', of] = target ?? [];
  const reached = of ? perSecond / of.perSecond : 0;
  const verdict = of
    ? `   ${reached.toFixed(2)} x ${against}, target ${share}: ${reached >= share ? 'holds' : 'MISSED'}`
    : '';
  say(name.padEnd(32) + figures.join('') + verdict);
}

function sayHeading(title: string): void {
  say(
    `\n${title.padEnd(32)}${['A second', 'p50', 'p99', 'Errors'].map((each) => each.padStart(9)).join('')}`,
  );
}

function each(parts: Record<string, number[]>, measure: (pids: number[]) => number): Record<string, number> {
  return Object.fromEntries(Object.entries(parts).map(([name, pids]) => [name, measure(pids)]));
}

/** Where the processor's time went, from the first request until the queues were empty. */
function sayProfile(before: Record<string, number>, after: Record<string, number>, requests: number): void {
  const spent = Object.entries(after).map(
    ([name, ms]) => [name, (ms - (before[name] ?? 0)) / requests] as const,
  );
  const total = spent.reduce((sum, [, ms]) => sum + ms, 0);
  const large = spent.filter(([, ms]) => ms > total / 30).toSorted(([, a], [, b]) => b - a);
  say(`    CPU ms a request: ${large.map(([name, ms]) => `${name} ${ms.toPrecision(2)}`).join(', ')}`);
}

async function measure(
  shop: BenchShop,
  catalogue: Catalogue,
  targets: Partial<Record<WorkName, (results: Results) => Target | undefined>>,
): Promise<Results> {
  const results: Results = {};
  let peak = { total: 0, sizes: {} };
  for (const [name, targetOf] of Object.entries(targets) as [WorkName, (results: Results) => Target][]) {
    const { requests } = workOn(catalogue)[name];
    if (Array.isArray(requests)) for (const address of new Set(requests)) await shop.call(address);
    const before = each(partsOf(shop), cpuMs);
    const figures = (results[name] = await drive(shop.url, workOn(catalogue)[name]));
    const sizes = each(partsOf(shop), pssMiB);
    const total = NODE_PARTS.reduce((sum, part) => sum + (sizes[part] ?? 0), 0);
    if (total > peak.total) peak = { total, sizes };
    sayRow(WORK_NAMES[name], figures, targetOf(results));
    if (name === 'checkout' || name === 'rush')
      say(`    Events and mail drained ${(await drain(shop)).toFixed(1)} s later`);
    sayProfile(before, each(partsOf(shop), cpuMs), figures.answered);
  }
  const verdict = peak.total <= MEMORY_TARGET_MIB ? 'holds' : 'MISSED';
  say(`All Node processes at their largest: ${peak.total} MiB PSS, target ${MEMORY_TARGET_MIB}: ${verdict}`);
  say(
    `    ${Object.entries(peak.sizes)
      .map((size) => size.join(' '))
      .join(', ')}`,
  );
  return results;
}

function againstYardstick(shop: BenchShop, catalogue: Catalogue, { A, B, C }: Yardstick): Promise<Results> {
  return measure(shop, catalogue, {
    list: () => [0.5, 'A', A],
    detail: () => [0.5, 'A', A],
    page: () => [0.25, 'A', A],
    listMiss: () => undefined,
    detailMiss: () => undefined,
    pageMiss: () => undefined,
    search: () => [0.2, 'B', B],
    checkout: () => [0.1, 'C', C],
    rush: ({ checkout }) => [0.5, 'the row above', checkout],
  });
}

/** Through the gateway of a whole demo shop, with rate limits off. The load comes from this process, on the same machine. */
export function benchLoad(): Promise<void> {
  return withBenchShop(async (shop) => {
    const catalogue = await stockCatalogue(shop.call, PRODUCTS);
    const yardstick = await measureYardstick(shop, catalogue);
    sayHeading('Yardstick');
    sayRow('A: 24 products from memory', yardstick.A);
    sayRow('B: a SELECT of 24 rows', yardstick.B);
    sayRow('C: an order in one transaction', yardstick.C);

    sayHeading(`${PRODUCTS} products`);
    const small = await againstYardstick(shop, catalogue, yardstick);

    const larger = await stockCatalogue(shop.call, PRODUCTS * 10);
    await multiply(shop.cluster, await placeModels(shop.call));
    const before = (share: number, name: WorkName) => (): Target => [share, 'before', small[name]];
    sayHeading(`${PRODUCTS * 10} products, ${ORDERS} orders`);
    await measure(shop, larger, {
      list: before(0.7, 'list'),
      detail: before(0.7, 'detail'),
      page: before(0.7, 'page'),
      search: before(0.5, 'search'),
      checkout: before(0.7, 'checkout'),
    });
  });
}

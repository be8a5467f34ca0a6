import { writeFileSync } from 'node:fs';
import { say } from '../../say';
import { withBenchShop, type BenchShop } from '../bench-shop';
import { multiply, ORDERS } from '../desk-data';
import { placeModels } from '../desk-models';
import { cpuMs, pssMiB } from '../processes';
import { drawChart, type Bar } from './chart';
import { drive, type Figures } from './drive';
import { slowestEditMs } from './freshness';
import { sayHeading, sayMemory, sayProfile, sayRow, type Target } from './report';
import { byPart, drain, nodeTotal, type ByPart } from './usage';
import { stockCatalogue, WORK_NAMES, workOn, type Catalogue, type WorkName } from './work';
import { measureYardstick, type Yardstick } from './yardstick';

const PRODUCTS = 1000;
const MEMORY_TARGET_MIB = 740;

type Results = Partial<Record<WorkName, Figures>>;

/** Null for a work that has no target. */
type TargetOf = ((results: Results) => Target) | null;

interface Measured {
  results: Results;
  bars: Bar[];
  /** Each part's memory, after the work that left the Node processes largest. */
  peak: ByPart;
}

async function measure(
  shop: BenchShop,
  catalogue: Catalogue,
  targets: Partial<Record<WorkName, TargetOf>>,
): Promise<Measured> {
  const results: Results = {};
  const bars: Bar[] = [];
  let peak: ByPart = {};
  for (const [name, targetOf] of Object.entries(targets) as [WorkName, TargetOf][]) {
    const work = workOn(catalogue)[name];
    if (Array.isArray(work.requests)) for (const address of new Set(work.requests)) await shop.call(address);
    const before = byPart(shop, cpuMs);
    const figures = (results[name] = await drive(shop.url, work));
    const sizes = byPart(shop, pssMiB);
    if (nodeTotal(sizes) > nodeTotal(peak)) peak = sizes;
    const target = targetOf?.(results);
    sayRow(WORK_NAMES[name], figures, target);
    if (target?.[2])
      bars.push({ name: WORK_NAMES[name], timesTarget: figures.perSecond / target[2].perSecond / target[0] });
    if (name === 'checkout' || name === 'rush')
      say(`    Events and mail drained ${(await drain(shop)).toFixed(1)} s later`);
    sayProfile(before, byPart(shop, cpuMs), figures.answered);
  }
  return { results, bars, peak };
}

function againstYardstick(shop: BenchShop, catalogue: Catalogue, { A, B, C }: Yardstick): Promise<Measured> {
  return measure(shop, catalogue, {
    list: () => [0.5, 'A', A],
    detail: () => [0.5, 'A', A],
    page: () => [0.25, 'A', A],
    listMiss: null,
    detailMiss: null,
    pageMiss: null,
    search: () => [0.2, 'B', B],
    checkout: () => [0.1, 'C', C],
    rush: ({ checkout }) => [0.5, 'the row above', checkout],
  });
}

/** Through the gateway of a whole demo shop, with rate limits off. The load comes from this process, on the same machine. */
export function benchLoad(chartFile?: string): Promise<void> {
  return withBenchShop(async (shop) => {
    const catalogue = await stockCatalogue(shop.call, PRODUCTS);
    const yardstick = await measureYardstick(shop, catalogue);
    sayHeading('Yardstick');
    sayRow('A: 24 products from memory', yardstick.A);
    sayRow('B: a SELECT of 24 rows', yardstick.B);
    sayRow('C: an order in one transaction', yardstick.C);

    sayHeading(`${PRODUCTS} products`);
    const small = await againstYardstick(shop, catalogue, yardstick);
    sayMemory(small.peak, MEMORY_TARGET_MIB);
    say(`An edit made through another gateway showed within ${await slowestEditMs(shop, catalogue)} ms`);

    const larger = await stockCatalogue(shop.call, PRODUCTS * 10);
    await multiply(shop.cluster, await placeModels(shop.call));
    const before = (share: number, name: WorkName) => (): Target => [share, 'before', small.results[name]];
    sayHeading(`${PRODUCTS * 10} products, ${ORDERS} orders`);
    const large = await measure(shop, larger, {
      list: before(0.7, 'list'),
      detail: before(0.7, 'detail'),
      page: before(0.7, 'page'),
      search: before(0.5, 'search'),
      checkout: before(0.7, 'checkout'),
    });
    sayMemory(large.peak);

    const tenfold = large.bars.map((bar) => ({
      ...bar,
      name: `Ten times the shop: ${bar.name.toLowerCase()}`,
    }));
    if (chartFile) writeFileSync(chartFile, drawChart([...small.bars, ...tenfold]));
  });
}

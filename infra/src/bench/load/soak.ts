import { say } from '../../say';
import { withBenchShop } from '../bench-shop';
import { pssMiB } from '../processes';
import { drive, WARM_UP_SECONDS } from './drive';
import { byPart, drain, NODE_PARTS, nodeTotal } from './usage';
import { stockCatalogue, workOn } from './work';

const MINUTES = 10;
/** With its warm-up, a round takes a minute. */
const ROUND_SECONDS = 60 - WARM_UP_SECONDS;

/** Cached pages, pages and searches that fill the cache, and checkouts, all at once and without a pause. */
export function benchSoak(): Promise<void> {
  return withBenchShop(async (shop) => {
    const { page, pageMiss, search, checkout } = workOn(await stockCatalogue(shop.call, 1000));
    say(['Minute', 'Requests', 'Orders', 'Errors', 'Node MiB', ...NODE_PARTS].join('\t'));
    for (let minute = 1; minute <= MINUTES; minute++) {
      const results = await Promise.all(
        [checkout, page, pageMiss, search].map((work) =>
          drive(shop.url, { ...work, connections: 1 }, ROUND_SECONDS),
        ),
      );
      const sum = (figure: 'answered' | 'errors'): number =>
        results.reduce((total, each) => total + each[figure], 0);
      const sizes = byPart(shop, pssMiB);
      const counts = [sum('answered'), results[0]?.answered, sum('errors')];
      say([minute, ...counts, nodeTotal(sizes), ...NODE_PARTS.map((name) => sizes[name])].join('\t'));
    }
    say(`Events and mail drained ${(await drain(shop)).toFixed(1)} s later`);
  });
}

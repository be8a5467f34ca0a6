import type { Request } from 'autocannon';

export const WARM_UP_SECONDS = 8;
const SECONDS = 10;

export interface Work {
  connections: number;
  /** Addresses that each connection goes round, or a new request for each turn. */
  requests: string[] | ((turn: number) => Request);
}

export interface Figures {
  perSecond: number;
  p50: number;
  p99: number;
  /** Time-outs, broken connections and every status but 2xx. They are not in the rate. */
  errors: number;
  /** With those of the warm-up. */
  answered: number;
}

/** Counted over all runs, so that no turn comes twice. */
let turns = 0;

/** No request accepts compression, so the shop and the yardstick send the same bytes. */
export async function drive(
  url: string,
  { connections, requests }: Work,
  seconds = SECONDS,
): Promise<Figures> {
  const { default: autocannon } = await import('autocannon');
  const run = (duration: number): Promise<import('autocannon').Result> =>
    autocannon({
      url,
      connections,
      duration,
      requests: Array.isArray(requests)
        ? requests.map((path) => ({ path }))
        : [{ setupRequest: (request) => ({ ...request, ...requests(turns++) }) }],
    });
  const [warmUp, measured] = [await run(WARM_UP_SECONDS), await run(seconds)];
  return {
    perSecond: measured['2xx'] / measured.duration,
    p50: measured.latency.p50,
    p99: measured.latency.p99,
    errors: warmUp.errors + warmUp.non2xx + measured.errors + measured.non2xx,
    answered: warmUp['2xx'] + measured['2xx'],
  };
}

import { settingsRoutes } from '@rigshop/contracts/catalog';
import { dayOf } from '@rigshop/romania/calendar';
import type { Client } from '@rigshop/service-kit/client';
import type { Dependencies } from '../dependencies';
import { readEuroRate } from './read-rates';

const TIMEOUT_MS = 10_000;
const ASK_EVERY_MS = 15 * 60_000;

/** A poller's round. The rate goes into the shop's settings, so pages and payments use the same one. */
export function followEuroRate(
  { settings, now }: Dependencies,
  catalog: Client,
  url: string,
): () => Promise<void> {
  let askedAt = 0;
  return async () => {
    const { euroRateSource, euroRateDate } = (await settings()).payments;
    if (euroRateSource !== 'bnr' || euroRateDate === dayOf(now()) || now().getTime() - askedAt < ASK_EVERY_MS)
      return;
    askedAt = now().getTime();
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`The National Bank answered ${response.status}`);
    const rate = readEuroRate(await response.text());
    if (rate.euroRateDate !== euroRateDate) await catalog(settingsRoutes.setEuroRate, { body: rate });
  };
}

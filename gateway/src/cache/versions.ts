import { productRoutes } from '@rigshop/contracts/catalog';
import { shellRoutes } from '@rigshop/contracts/shell';
import { createClient } from '@rigshop/service-kit/client';
import type { Log } from '@rigshop/service-kit/log';
import { startPoller } from '@rigshop/service-kit/poller';
import type { Config } from '../config';

const POLL_MS = 500;

export interface Versions {
  /** Changes whenever a cached page or call may have. */
  current(): string;
  refresh(): Promise<void>;
  stop(): Promise<void>;
}

/** Polled rather than told by an event, so the cache stays true while NATS is down. */
export function watchVersions(config: Config, log: Log): Versions {
  const catalog = createClient('svc-catalog', config.CATALOG_URL, config.SERVICE_TOKEN);
  const shell = createClient('shell', config.SHELL_URL, null);
  let [catalogue, release] = [0, ''];

  async function readCatalogue(): Promise<void> {
    const known = catalogue;
    const { version } = await catalog(productRoutes.version);
    // A slow answer must not undo a newer one that overtook it. Otherwise a lower version is a restored backup.
    catalogue = catalogue === known ? version : Math.max(catalogue, version);
  }

  async function readRelease(): Promise<void> {
    ({ release } = await shell(shellRoutes.release));
  }

  const pollers = [
    startPoller({ name: "Reading the catalogue's version", everyMs: POLL_MS, log }, readCatalogue),
    startPoller({ name: "Reading the shell's release", everyMs: 2 * POLL_MS, log }, readRelease),
  ];
  return {
    current: () => `${catalogue} ${release}`,
    refresh: () =>
      readCatalogue().catch((err: unknown) => log.warn({ err }, 'The next poll will see the edit')),
    async stop() {
      await Promise.all(pollers.map((poller) => poller.stop()));
    },
  };
}

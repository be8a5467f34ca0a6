import { remoteRelease } from '@rigshop/contracts/shell';
import { httpUrl, serverConfig } from '@rigshop/service-kit/config';
import { serveFiles } from '@rigshop/service-kit/files';
import type { Log } from '@rigshop/service-kit/log';
import { startPoller } from '@rigshop/service-kit/poller';
import { serveProbes } from '@rigshop/service-kit/probes';
import { createServer, type Server } from '@rigshop/service-kit/server';
import { cp, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { z } from 'zod';
import { askPeer, copyReleases, type Holdings } from './peers';

/** So many answers in a row from a balancer, all with our release, mean that no host lacks it. */
const AGREEING_ANSWERS = 20;
const OPEN = { config: { access: 'public' } } as const;

/** `PEERS_URL` reaches any running host of this remote: its own Service. */
export const configSchema = serverConfig.extend({ PEERS_URL: httpUrl.optional() });

/**
 * Serves one remote's files. While hosts of two releases share an address, a request for either may reach
 * either. So a new host also holds what the old ones hold, and announces their release until they are gone.
 */
export async function buildApp({ PEERS_URL }: z.infer<typeof configSchema>, log: Log): Promise<Server> {
  const folder = await mkdtemp(path.join(tmpdir(), 'rigshop-remote-'));
  await cp(path.join(__dirname, '../files'), folder, { recursive: true });
  const own = remoteRelease.parse(JSON.parse(await readFile(path.join(folder, 'release.json'), 'utf8')));
  const holdings: Holdings = {
    announced: own,
    releases: [{ name: own.release, files: await readdir(path.join(folder, own.release)) }],
  };

  const peer = PEERS_URL && (await askPeer(PEERS_URL).catch(() => null));
  if (peer) {
    const others = peer.releases.filter(({ name }) => name !== own.release);
    holdings.releases.push(...(await copyReleases(PEERS_URL, others, folder)));
    if (holdings.releases.some(({ name }) => name === peer.announced.release))
      holdings.announced = peer.announced;
  }

  let agreeing = 0;
  const watch = startPoller({ name: 'Asking the other hosts', everyMs: 200, log }, async () => {
    if (!PEERS_URL || holdings.announced === own) return;
    const { releases } = await askPeer(PEERS_URL);
    agreeing = releases.some(({ name }) => name === own.release) ? agreeing + 1 : 0;
    if (agreeing >= AGREEING_ANSWERS) holdings.announced = own;
  });

  const server = createServer({ log });
  serveProbes(server);
  server.get('/release.json', OPEN, (_request, reply) =>
    reply.header('cache-control', 'no-cache').send(holdings.announced),
  );
  server.get('/holdings.json', OPEN, (_request, reply) =>
    reply.header('cache-control', 'no-store').send(holdings),
  );
  await serveFiles(server, '', folder);
  server.addHook('onClose', async () => {
    await watch.stop();
    await rm(folder, { recursive: true });
  });
  return server;
}

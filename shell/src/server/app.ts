import { shellRoutes } from '@rigshop/contracts/shell';
import { serveFiles } from '@rigshop/service-kit/files';
import { languageOf } from '@rigshop/service-kit/identity';
import type { Log } from '@rigshop/service-kit/log';
import { serveProbes } from '@rigshop/service-kit/probes';
import { serve } from '@rigshop/service-kit/serve';
import { createServer, type Server } from '@rigshop/service-kit/server';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Config } from './config';
import { toDocument, type ShellAssets } from './document';
import { watchRemotes } from './remotes';
import { renderPage } from './render';
import { serveSiteFiles } from './site-files';

export async function buildApp(config: Config, log: Log): Promise<Server> {
  const assets = JSON.parse(await readFile(path.join(__dirname, 'assets.json'), 'utf8')) as ShellAssets;
  const remotes = await watchRemotes(config.REMOTES, log);
  const release = (): string =>
    [assets.release, ...remotes.current().map((remote) => remote.release)].join('-');
  const server = createServer({ log });
  server.addHook('onClose', () => remotes.stop());

  serveProbes(server, {}, remotes.checks);
  serve(server, shellRoutes.release, () => ({ release: release() }));
  serveSiteFiles(server, config, remotes);
  await serveFiles(server, '/assets', path.join(__dirname, 'assets'));

  server.get('/*', { config: { access: 'public' } }, async (request, reply) => {
    const reloadAfter = config.LIVE_RELOAD === 'on' ? release() : null;
    const page = await renderPage({
      url: request.url,
      language: languageOf(request),
      remotes: remotes.current(),
      config,
      log,
    });
    // Only a whole page is worth caching or indexing. The others are frames around something private.
    const isWhole = page.status === 200 && page.boot.hydrate;
    void reply.status(page.status).type('text/html; charset=utf-8');
    void reply.headers(
      isWhole ? { 'cache-control': 'no-cache' } : { 'cache-control': 'no-store', 'x-robots-tag': 'noindex' },
    );
    return toDocument(page, assets, reloadAfter);
  });
  return server;
}

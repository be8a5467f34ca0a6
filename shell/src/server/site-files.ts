import type { Settings } from '@rigshop/contracts/catalog';
import { notFound, unavailable } from '@rigshop/service-kit/errors';
import { languageOf } from '@rigshop/service-kit/identity';
import type { Server } from '@rigshop/service-kit/server';
import { api, load } from '@rigshop/shell-api/client';
import type { FastifyRequest } from 'fastify';
import type { Config } from './config';
import type { Remotes } from './remotes';
import { sitemap, sitemapPart } from './sitemap';

export const THEME_COLOR = '#0a0c10';

/** Pages fetch the catalogue and its images, so crawlers may too. */
function robots(origin: string): string {
  const closed = ['/admin', '/inbox', '/api/admin', '/api/orders', '/api/order-links', '/api/inbox'];
  return [
    'User-agent: *',
    ...closed.map((path) => `Disallow: ${path}`),
    '',
    `Sitemap: ${origin}/sitemap.xml`,
    '',
  ].join('\n');
}

function manifest({ shop }: Settings, lang: string): string {
  const icons = [192, 512].flatMap((size) =>
    ['any', 'maskable'].map((purpose) => ({
      src: `/assets/icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  );
  const colours = { theme_color: THEME_COLOR, background_color: THEME_COLOR };
  return JSON.stringify({
    id: '/',
    name: shop.name,
    short_name: shop.name,
    lang,
    start_url: '/',
    display: 'standalone',
    ...colours,
    icons,
  });
}

/** What crawlers and phones ask of a site, beside its pages. */
export function serveSiteFiles(server: Server, { PUBLIC_URL, CATALOG_URL }: Config, remotes: Remotes): void {
  function serveFile(
    path: string,
    type: string,
    write: (catalog: Request, request: FastifyRequest) => string | Promise<string | null>,
  ): void {
    server.get(path, { config: { access: 'public' } }, async (request, reply) => {
      const callerLeft = new AbortController();
      reply.raw.once('close', () => callerLeft.abort());
      const catalog = new Request(CATALOG_URL, { signal: callerLeft.signal });
      const content = await Promise.resolve(write(catalog, request)).catch(() => {
        throw unavailable('The catalogue');
      });
      if (content === null) throw notFound('File');
      return reply.type(`${type}; charset=utf-8`).header('cache-control', 'no-cache').send(content);
    });
  }

  serveFile('/robots.txt', 'text/plain', () => robots(PUBLIC_URL));
  serveFile('/manifest.webmanifest', 'application/manifest+json', async (catalog, request) =>
    manifest(await load(catalog, api('GET /settings')), languageOf(request)),
  );

  async function allPaths(catalog: Request): Promise<string[]> {
    const lists = remotes.current().map(async ({ module }) => (await module?.sitemap?.(catalog)) ?? []);
    return (await Promise.all(lists)).flat();
  }
  serveFile('/sitemap.xml', 'application/xml', async (catalog) =>
    sitemap(PUBLIC_URL, await allPaths(catalog)),
  );
  serveFile('/sitemap-:number(^[1-9]\\d*).xml', 'application/xml', async (catalog, { params }) =>
    sitemapPart(PUBLIC_URL, await allPaths(catalog), Number((params as { number: string }).number)),
  );
}

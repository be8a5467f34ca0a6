import type { Settings } from '@rigshop/contracts/catalog';
import { unavailable } from '@rigshop/service-kit/errors';
import { languageOf } from '@rigshop/service-kit/identity';
import type { Server } from '@rigshop/service-kit/server';
import { load } from '@rigshop/shell-api';
import type { FastifyRequest } from 'fastify';
import type { Config } from './config';
import type { Remotes } from './remotes';

export const THEME_COLOR = '#0a0c10';

/** A sitemap holds at most 50,000 addresses, and each page has two. */
const MAX_PAGES = 25_000;

function sitemap(origin: string, paths: string[]): string {
  const entries = paths.slice(0, MAX_PAGES).flatMap((path) => {
    const ro = encodeURI(origin + path).replaceAll('&', '&amp;');
    const addresses = { ro, en: `${ro}?lang=en` };
    const alternates = Object.entries(addresses).map(
      ([language, href]) => `<xhtml:link rel="alternate" hreflang="${language}" href="${href}"/>`,
    );
    return Object.values(addresses).map(
      (address) => `<url><loc>${address}</loc>${alternates.join('')}</url>`,
    );
  });
  const namespaces =
    'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml"';
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset ${namespaces}>\n${entries.join('\n')}\n</urlset>\n`;
}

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
    write: (catalog: Request, request: FastifyRequest) => string | Promise<string>,
  ): void {
    server.get(path, { config: { access: 'public' } }, async (request, reply) => {
      const content = await Promise.resolve(write(new Request(CATALOG_URL), request)).catch(() => {
        throw unavailable('The catalogue');
      });
      return reply.type(`${type}; charset=utf-8`).header('cache-control', 'no-cache').send(content);
    });
  }

  serveFile('/robots.txt', 'text/plain', () => robots(PUBLIC_URL));
  serveFile('/manifest.webmanifest', 'application/manifest+json', async (catalog, request) =>
    manifest(await load<Settings>(catalog, '/api/settings'), languageOf(request)),
  );
  serveFile('/sitemap.xml', 'application/xml', async (catalog) => {
    const paths = await Promise.all(
      remotes.current().map(async ({ module }) => (await module?.sitemap?.(catalog)) ?? []),
    );
    return sitemap(PUBLIC_URL, paths.flat());
  });
}

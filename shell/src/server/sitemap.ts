/** Each page has two addresses, so a file has 10,000 and about 3 MB. The protocol allows five times that. */
const PAGES_PER_FILE = 5000;

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';
const NAMESPACE = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"';

function addressOf(origin: string, path: string): string {
  return encodeURI(origin + path).replaceAll('&', '&amp;');
}

/** One of the files, from 1. Null past the last. */
export function sitemapPart(origin: string, paths: string[], number: number): string | null {
  const entries = paths.slice((number - 1) * PAGES_PER_FILE, number * PAGES_PER_FILE).flatMap((path) => {
    const ro = addressOf(origin, path);
    const addresses = { ro, en: `${ro}?lang=en` };
    const alternates = Object.entries(addresses).map(
      ([language, href]) => `<xhtml:link rel="alternate" hreflang="${language}" href="${href}"/>`,
    );
    return Object.values(addresses).map(
      (address) => `<url><loc>${address}</loc>${alternates.join('')}</url>`,
    );
  });
  if (entries.length === 0) return null;
  return `${DECLARATION}\n<urlset ${NAMESPACE} xmlns:xhtml="http://www.w3.org/1999/xhtml">\n${entries.join('\n')}\n</urlset>\n`;
}

/** The pages themselves while one file holds them, and otherwise an index of the files. */
export function sitemap(origin: string, paths: string[]): string | null {
  const length = Math.ceil(paths.length / PAGES_PER_FILE);
  if (length <= 1) return sitemapPart(origin, paths, 1);
  const files = Array.from({ length }, (_none, at) => addressOf(origin, `/sitemap-${at + 1}.xml`));
  const entries = files.map((file) => `<sitemap><loc>${file}</loc></sitemap>`);
  return `${DECLARATION}\n<sitemapindex ${NAMESPACE}>\n${entries.join('\n')}\n</sitemapindex>\n`;
}

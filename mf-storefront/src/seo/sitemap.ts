import { api, load } from '@rigshop/shell-api/client';
import { LEGAL_PAGES } from '../legal/names';

const FIXED = ['/', '/products', '/builder', '/services', '/business-services', '/about', '/contact'];

export async function sitemap(request: Request): Promise<string[]> {
  const services = await load(request, api('GET /services', { query: { limit: 200 } }));
  const paths = [
    ...FIXED,
    ...LEGAL_PAGES.map((name) => `/legal/${name}`),
    ...services.map(({ id }) => `/services/${id}`),
  ];
  for (let after: string | undefined = ''; after !== undefined;) {
    request.signal.throwIfAborted();
    const slugs: string[] = await load(request, api('GET /product-slugs', { query: { after } }));
    for (const slug of slugs) paths.push(`/products/${slug}`);
    after = slugs.at(-1);
  }
  return paths;
}

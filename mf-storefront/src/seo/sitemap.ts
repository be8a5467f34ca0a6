import type { Service } from '@rigshop/contracts/catalog';
import { load } from '@rigshop/shell-api';
import { LEGAL_PAGES } from '../legal/names';

const FIXED = ['/', '/products', '/builder', '/services', '/business-services', '/about', '/contact'];

export async function sitemap(request: Request): Promise<string[]> {
  const services = await load<Service[]>(request, '/api/services?limit=200');
  const paths = [
    ...FIXED,
    ...LEGAL_PAGES.map((name) => `/legal/${name}`),
    ...services.map(({ id }) => `/services/${id}`),
  ];
  for (let after: string | undefined = ''; after !== undefined;) {
    request.signal.throwIfAborted();
    const slugs: string[] = await load(request, `/api/product-slugs?after=${encodeURIComponent(after)}`);
    for (const slug of slugs) paths.push(`/products/${slug}`);
    after = slugs.at(-1);
  }
  return paths;
}

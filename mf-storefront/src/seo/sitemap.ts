import type { Product, Service } from '@rigshop/contracts/catalog';
import { load, loadPage } from '@rigshop/shell-api';
import { LEGAL_PAGES } from '../legal/names';

const PAGE_SIZE = 200;
const FIXED = ['/', '/products', '/builder', '/services', '/business-services', '/about', '/contact'];

export async function sitemap(request: Request): Promise<string[]> {
  const services = await load<Service[]>(request, `/api/services?limit=${PAGE_SIZE}`);
  const paths = [
    ...FIXED,
    ...LEGAL_PAGES.map((name) => `/legal/${name}`),
    ...services.map(({ id }) => `/services/${id}`),
  ];
  for (let offset = 0, total = 1; offset < total; offset += PAGE_SIZE) {
    const page = await loadPage<Product>(request, `/api/products?limit=${PAGE_SIZE}&offset=${offset}`);
    paths.push(...page.rows.map(({ slug }) => `/products/${slug}`));
    total = page.total;
  }
  return paths;
}

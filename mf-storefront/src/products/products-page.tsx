import type { Facets, Product } from '@rigshop/contracts/catalog';
import {
  useLoaderData,
  useNavigation,
  useSearchParams,
  useTranslation,
  type LoaderFunctionArgs,
  type Page,
} from '@rigshop/shell-api';
import { api, load, loadPage } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { Empty } from '@rigshop/ui/feedback';
import { AddressSearch, Select } from '@rigshop/ui/fields';
import { listQuery, Pager } from '@rigshop/ui/pager';
import type { ReactNode, SubmitEvent } from 'react';
import { ShopPage } from '../page/shop-page';
import { ItemListData } from '../seo/seo';
import { FILTERS, withReadPrices } from './filter-address';
import { Filters } from './filters';
import { ProductGrid } from './product-card';
import styles from './products-page.module.css';
import { useFilterText } from './filter-texts';

const PAGE_SIZE = 24;

interface Listing extends Page<Product> {
  facets: Facets;
}

export async function loader({ request }: LoaderFunctionArgs): Promise<Listing> {
  const address = withReadPrices(new URL(request.url).searchParams);
  const filters = new URLSearchParams([...address].filter(([name]) => FILTERS.includes(name)));
  const [page, facets] = await Promise.all([
    loadPage(request, api('GET /products', { query: listQuery(address, PAGE_SIZE, [...FILTERS, 'sort']) })),
    load(request, api('GET /facets', { query: filters.toString() })),
  ]);
  return { ...page, facets };
}

function Results({ rows, total }: Page<Product>): ReactNode {
  const { t } = useTranslation('storefront');
  return (
    <div className={styles.results}>
      <h2 aria-live="polite">{t('products.count', { count: total })}</h2>
      {rows.length > 0 ? (
        <ProductGrid products={rows} leading={1} />
      ) : (
        <Empty icon="search" title={t('products.none')} text={t('products.noneText')}>
          <ButtonLink look="secondary" to="/products">
            {t('home.all')}
          </ButtonLink>
          <ButtonLink look="secondary" to="/services">
            {t('home.services')}
          </ButtonLink>
        </Empty>
      )}
      <Pager total={total} pageSize={PAGE_SIZE} />
      <ItemListData items={rows.map(({ name, slug }) => [name, `/products/${slug}`])} />
    </div>
  );
}

export function Component(): ReactNode {
  const { t } = useTranslation('storefront');
  const filterText = useFilterText();
  const { facets, ...page } = useLoaderData<Listing>();
  const [shown, setAddress] = useSearchParams();
  // The controls show what was chosen at once, while its products are still on their way.
  const pending = useNavigation().location;
  const address = pending?.pathname === '/products' ? new URLSearchParams(pending.search) : shown;

  const [category, ...others] = facets.category.filter(
    ({ value, count }) => count > 0 && shown.has('category', value),
  );
  const canonical = new URLSearchParams(
    [...shown].filter(([name]) => name === 'category' || name === 'page'),
  );

  function apply(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = [...new FormData(event.currentTarget)] as [string, string][];
    setAddress(
      fields.filter(([name, value]) => value !== '' && !(name === 'sort' && value === 'default')),
      { preventScrollReset: true },
    );
  }

  return (
    <ShopPage
      title={category && others.length === 0 ? category.name : t('products.title')}
      lead={t('products.lead')}
      path={canonical.size > 0 ? `/products?${canonical.toString()}` : '/products'}
      indexed={!shown.get('search') && page.rows.length > 0}
    >
      <form action="/products" className={styles.listing} onSubmit={apply}>
        <div className={styles.toolbar}>
          <AddressSearch label={t('products.search')} />
          <Select
            label={t('products.sort')}
            name="sort"
            value={address.get('sort') ?? 'default'}
            onChange={({ target }) => target.form?.requestSubmit()}
            options={filterText('sort')}
          />
        </div>
        <Filters facets={facets} address={address} />
        <Results {...page} />
      </form>
    </ShopPage>
  );
}

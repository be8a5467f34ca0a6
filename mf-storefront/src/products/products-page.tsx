import type { Product } from '@rigshop/contracts/catalog';
import {
  Form,
  Link,
  loadPage,
  useLoaderData,
  useSearchParams,
  useSubmit,
  useTranslation,
  type LoaderFunctionArgs,
  type Page as ListPage,
} from '@rigshop/shell-api';
import { ButtonLink } from '@rigshop/ui/button';
import { Empty } from '@rigshop/ui/feedback';
import { SearchField, Select } from '@rigshop/ui/fields';
import { Page } from '@rigshop/ui/layout';
import { listQuery, Pager, withParameter } from '@rigshop/ui/pager';
import type { ReactNode } from 'react';
import { ProductGrid } from './product-card';
import styles from './products-page.module.css';

const PAGE_SIZE = 24;
const CATEGORIES = ['', 'gaming-pcs', 'components', 'peripherals'] as const;
const SORTS = ['default', 'price-asc', 'price-desc', 'name-asc', 'name-desc'] as const;

export function loadProducts({ request }: LoaderFunctionArgs): Promise<ListPage<Product>> {
  const query = listQuery(new URL(request.url).searchParams, PAGE_SIZE, ['search', 'category', 'sort']);
  return loadPage(request, `/api/products?${query}`);
}

function Filters(): ReactNode {
  const { t } = useTranslation('storefront');
  const [address] = useSearchParams();
  const submit = useSubmit();
  const [category, search, sort] = [
    address.get('category') ?? '',
    address.get('search') ?? '',
    address.get('sort') ?? 'default',
  ];
  return (
    <div className={styles.filters}>
      <nav aria-label={t('products.categories')}>
        {CATEGORIES.map((each) => (
          <Link key={each} to={withParameter(address, 'category', each)} aria-current={each === category}>
            {each ? t(`category.${each}`) : t('products.all')}
          </Link>
        ))}
      </nav>
      <Form>
        {category && <input type="hidden" name="category" value={category} />}
        <SearchField key={search} label={t('products.search')} defaultValue={search} />
        <Select
          label={t('products.sort')}
          name="sort"
          value={sort}
          onChange={({ target }) => void submit(target.form)}
        >
          {SORTS.map((each) => (
            <option key={each} value={each}>
              {t(`sort.${each}`)}
            </option>
          ))}
        </Select>
      </Form>
    </div>
  );
}

export function ProductsPage(): ReactNode {
  const { t } = useTranslation('storefront');
  const { rows, total } = useLoaderData<ListPage<Product>>();
  return (
    <Page title={t('products.title')} lead={t('products.lead')}>
      <meta name="description" content={t('products.lead')} />
      <Filters />
      {rows.length > 0 ? (
        <>
          <h2 className={styles.count} aria-live="polite">
            {t('products.count', { count: total })}
          </h2>
          <ProductGrid products={rows} />
        </>
      ) : (
        <Empty icon="search" title={t('products.none')} text={t('products.noneText')}>
          <ButtonLink look="secondary" to="/products">
            {t('home.all')}
          </ButtonLink>
        </Empty>
      )}
      <Pager total={total} pageSize={PAGE_SIZE} />
    </Page>
  );
}

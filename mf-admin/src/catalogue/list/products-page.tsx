import type { AdminProduct } from '@rigshop/contracts/catalog';
import {
  Form,
  getPage,
  useLanguage,
  useSearchParams,
  useTranslation,
  type Page as Listed,
} from '@rigshop/shell-api';
import { Button, ButtonAnchor, ButtonLink } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { Empty, Loading } from '@rigshop/ui/feedback';
import { AddressSearch, Checkbox } from '@rigshop/ui/fields';
import { Hint, Page } from '@rigshop/ui/layout';
import { listQuery, Pager } from '@rigshop/ui/pager';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { AddressFilter } from '../../lists/list-page';
import { IfMay } from '../../session/if-may';
import styles from '../catalogue.module.css';
import { categoryChoices, useCategories } from '../categories/use-categories';
import { ImageFetches } from '../import/image-fetches';
import { BulkForm } from './bulk-form';
import { DemoNotice } from './demo-notice';
import { ProductTable } from './product-table';

const PAGE_SIZE = 25;
const FILTERS = ['search', 'category', 'status', 'stock', 'origin'];

function Filters(): ReactNode {
  const { t } = useTranslation('admin');
  const { data: categories = [] } = useCategories();
  const { default: newest, ...sorts } = t('products.sorts', { returnObjects: true });
  return (
    <Form className={styles.filters}>
      <AddressSearch label={t('products.search')} />
      <AddressFilter
        name="category"
        label={t('product.fields.category')}
        options={[['', t('products.anyCategory')], ...categoryChoices(categories, useLanguage())]}
      />
      <AddressFilter
        name="status"
        label={t('product.fields.status')}
        options={Object.entries({
          '': t('products.anyStatus'),
          ...t('product.status', { returnObjects: true }),
          any: t('products.everyStatus'),
        })}
      />
      <AddressFilter
        name="stock"
        label={t('product.fields.stock')}
        options={Object.entries({
          '': t('products.anyStock'),
          ...t('products.stock', { returnObjects: true }),
        })}
      />
      <AddressFilter
        name="origin"
        label={t('products.origin')}
        options={Object.entries({
          '': t('products.anyOrigin'),
          ...t('products.origins', { returnObjects: true }),
        })}
      />
      <AddressFilter
        name="sort"
        label={t('products.sort')}
        options={Object.entries({ '': newest, ...sorts })}
      />
    </Form>
  );
}

/** The selection lasts from page to page, and ends when the filters change. */
function Selectable({
  page: { rows, total },
  matching,
  isStale,
}: {
  page: Listed<AdminProduct>;
  matching: Record<string, string>;
  isStale: boolean;
}): ReactNode {
  const { t } = useTranslation('admin');
  const [selected, select] = useState<number[] | 'all'>([]);
  const onPage = rows.map(({ id }) => id);
  const ids = selected === 'all' ? onPage : selected;
  const count = selected === 'all' ? total : ids.length;
  const hasPage = onPage.every((id) => ids.includes(id));
  const others = ids.filter((id) => !onPage.includes(id));
  return (
    <div inert={isStale}>
      <div className={styles.selection} data-active={count > 0}>
        <Checkbox
          label={count > 0 ? t('products.selected', { count }) : t('products.selectPage')}
          checked={hasPage}
          onChange={() => select(hasPage ? others : [...others, ...onPage])}
        />
        {count === 0 && <Hint>{t('products.total', { count: total })}</Hint>}
        {count > 0 && (
          <div className={styles.buttons}>
            {count < total && (
              <Button look="small" onClick={() => select('all')}>
                {t('products.selectAll', { count: total })}
              </Button>
            )}
            <Button look="small" onClick={() => select([])}>
              {t('products.clear')}
            </Button>
            <IfMay call="POST products">
              <DialogButton
                look="primary"
                label={t('products.bulk.open')}
                title={t('products.bulk.title', { count })}
              >
                {() => (
                  <BulkForm chosen={selected === 'all' ? { matching } : { ids }} onDone={() => select([])} />
                )}
              </DialogButton>
            </IfMay>
          </div>
        )}
      </div>
      <ProductTable
        products={rows}
        isSelected={(id) => ids.includes(id)}
        onToggle={(id) => select(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id])}
      />
    </div>
  );
}

export function ProductsPage(): ReactNode {
  const { t } = useTranslation('admin');
  const [address] = useSearchParams();
  const query = listQuery(address, PAGE_SIZE, [...FILTERS, 'sort']);
  const matching = Object.fromEntries(
    [...address].filter(([name, value]) => value && FILTERS.includes(name)),
  );
  const filtered = new URLSearchParams(matching).toString();
  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: ['list', 'products', query, useLanguage()],
    queryFn: () => getPage<AdminProduct>(`/api/admin/products?${query}`),
    placeholderData: keepPreviousData,
    refetchInterval: 10_000,
  });

  return (
    <Page title={t('products.title')} size="dense">
      <IfMay call="POST products">
        <div className={styles.buttons}>
          <ButtonLink to="/admin/products/new">{t('products.create')}</ButtonLink>
          <ButtonAnchor look="secondary" href={`/api/admin/products/export?${filtered}`} download>
            {t('export')}
          </ButtonAnchor>
        </div>
        <DemoNotice />
        <ImageFetches />
      </IfMay>
      <Filters />
      <Failure error={error} onRetry={refetch} />
      {!data && !error && <Loading />}
      {data?.rows.length === 0 && (
        <Empty icon="box" title={t('products.none')} text={t('products.noneText')}>
          <IfMay call="POST products">
            <ButtonLink look="secondary" to="/admin/products/import">
              {t('import.nav')}
            </ButtonLink>
          </IfMay>
        </Empty>
      )}
      {!!data?.rows.length && (
        <Selectable key={filtered} page={data} matching={matching} isStale={isPlaceholderData} />
      )}
      <Pager total={data?.total ?? 0} pageSize={PAGE_SIZE} />
    </Page>
  );
}

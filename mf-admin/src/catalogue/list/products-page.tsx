import type { AdminProduct } from '@rigshop/contracts/catalog';
import { Form, getPage, useLanguage, useSearchParams, type Page as Listed } from '@rigshop/shell-api';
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
import { useTexts } from '../use-texts';
import { BulkForm } from './bulk-form';
import { DemoNotice } from './demo-notice';
import { ProductTable } from './product-table';

const PAGE_SIZE = 25;
const FILTERS = ['search', 'category', 'status', 'stock', 'origin'];

function Filters(): ReactNode {
  const { list, fields, status } = useTexts();
  const { data: categories = [] } = useCategories();
  const { default: newest, ...sorts } = list.sorts;
  return (
    <Form className={styles.filters}>
      <AddressSearch label={list.search} />
      <AddressFilter
        name="category"
        label={fields.category}
        options={[['', list.anyCategory], ...categoryChoices(categories, useLanguage())]}
      />
      <AddressFilter
        name="status"
        label={fields.status}
        options={Object.entries({ '': list.anyStatus, ...status, any: list.everyStatus })}
      />
      <AddressFilter
        name="stock"
        label={fields.stock}
        options={Object.entries({ '': list.anyStock, ...list.stock })}
      />
      <AddressFilter
        name="origin"
        label={list.origin}
        options={Object.entries({ '': list.anyOrigin, ...list.origins })}
      />
      <AddressFilter name="sort" label={list.sort} options={Object.entries({ '': newest, ...sorts })} />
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
  const { list, bulk } = useTexts();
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
          label={count > 0 ? list.selected(count) : list.selectPage}
          checked={hasPage}
          onChange={() => select(hasPage ? others : [...others, ...onPage])}
        />
        {count === 0 && <Hint>{list.total(total)}</Hint>}
        {count > 0 && (
          <div className={styles.buttons}>
            {count < total && (
              <Button look="small" onClick={() => select('all')}>
                {list.selectAll(total)}
              </Button>
            )}
            <Button look="small" onClick={() => select([])}>
              {list.clear}
            </Button>
            <IfMay call="POST products">
              <DialogButton look="primary" label={bulk.open} title={bulk.title(count)}>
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
  const { tabs, list } = useTexts();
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
    <Page title={tabs.products} size="dense">
      <IfMay call="POST products">
        <div className={styles.buttons}>
          <ButtonLink to="/admin/products/new">{list.create}</ButtonLink>
          <ButtonAnchor look="secondary" href={`/api/admin/products/export?${filtered}`} download>
            {list.export}
          </ButtonAnchor>
        </div>
        <DemoNotice />
        <ImageFetches />
      </IfMay>
      <Filters />
      <Failure error={error} onRetry={refetch} />
      {!data && !error && <Loading />}
      {data?.rows.length === 0 && (
        <Empty icon="box" title={list.none} text={list.noneText}>
          <IfMay call="POST products">
            <ButtonLink look="secondary" to="/admin/products/import">
              {tabs.import}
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

import type { AdminProduct } from '@rigshop/contracts/catalog';
import { useLanguage, useSearchParams, useTranslation, type Page as Listed } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button, ButtonAnchor, ButtonLink } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Empty } from '@rigshop/ui/feedback';
import { AddressSearch, Checkbox } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { AddressFilter, ListPage } from '../../lists/list-page';
import rowStyles from '../../lists/rows.module.css';
import { IfMay } from '../../session/if-may';
import styles from '../catalogue.module.css';
import { categoryChoices, useCategories } from '../categories/use-categories';
import { ImageFetches } from '../import/image-fetches';
import { BulkForm } from './bulk-form';
import { DemoNotice } from './demo-notice';
import { ProductRow } from './product-row';

const FILTERS = ['search', 'category', 'status', 'stock', 'origin'];

function Filters(): ReactNode {
  const { t } = useTranslation('admin');
  const categories = categoryChoices(useCategories().data ?? [], useLanguage());
  const statuses = { ...t('product.status', { returnObjects: true }), any: t('products.everyStatus') };
  const { default: newest, ...sorts } = t('products.sorts', { returnObjects: true });
  return (
    <>
      <AddressSearch label={t('products.search')} />
      <AddressFilter
        name="category"
        label={t('product.fields.category')}
        any={t('products.anyCategory')}
        options={categories}
      />
      <AddressFilter name="status" label={t('status')} any={t('products.anyStatus')} options={statuses} />
      <AddressFilter
        name="stock"
        label={t('product.fields.stock')}
        any={t('products.anyStock')}
        options={t('products.stock', { returnObjects: true })}
      />
      <AddressFilter
        name="origin"
        label={t('products.origin')}
        any={t('products.anyOrigin')}
        options={t('products.origins', { returnObjects: true })}
      />
      <AddressFilter name="sort" label={t('products.sort')} any={newest} options={sorts} />
    </>
  );
}

type Selected = number[] | 'all';

interface SelectionProps {
  page: Listed<AdminProduct>;
  matching: Record<string, string>;
  selected: Selected;
  select: (selected: Selected) => void;
}

function SelectionBar({ page: { rows, total }, matching, selected, select }: SelectionProps): ReactNode {
  const { t } = useTranslation('admin');
  const onPage = rows.map(({ id }) => id);
  const ids = selected === 'all' ? onPage : selected;
  const count = selected === 'all' ? total : ids.length;
  const hasPage = onPage.every((id) => ids.includes(id));
  const others = ids.filter((id) => !onPage.includes(id));
  return (
    <div className={styles.selection} data-active={count > 0}>
      <Checkbox
        label={count > 0 ? t('products.selected', { count }) : t('products.selectPage')}
        checked={hasPage}
        onChange={() => select(hasPage ? others : [...others, ...onPage])}
      />
      {count === 0 && <Hint>{t('products.total', { count: total })}</Hint>}
      {count > 0 && (
        <div className={rowStyles.buttons}>
          {count < total && (
            <Button look="small" onClick={() => select('all')}>
              {t('products.selectAll', { count: total })}
            </Button>
          )}
          <Button look="small" onClick={() => select([])}>
            {t('products.clear')}
          </Button>
          <IfMay call="POST /admin/products/bulk">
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
  );
}

export function ProductsPage(): ReactNode {
  const { t } = useTranslation('admin');
  const matching = Object.fromEntries(
    [...useSearchParams()[0]].filter(([name, value]) => value && FILTERS.includes(name)),
  );
  const filters = new URLSearchParams(matching).toString();
  // The selection lasts from page to page, and ends when the filters change.
  const [held, hold] = useState({ filters, selected: [] as Selected });
  if (held.filters !== filters) hold({ filters, selected: [] });
  const { selected } = held;
  const select = (next: Selected): void => hold({ filters, selected: next });

  function row(product: AdminProduct, _at: number, page: AdminProduct[]): ReactNode {
    const ids = selected === 'all' ? page.map(({ id }) => id) : selected;
    const isSelected = ids.includes(product.id);
    const toggle = (): void =>
      select(isSelected ? ids.filter((id) => id !== product.id) : [...ids, product.id]);
    return <ProductRow key={product.id} product={product} isSelected={isSelected} onToggle={toggle} />;
  }
  return (
    <ListPage
      title={t('products.title')}
      toCall={(query) => api('GET /admin/products', { query })}
      filters={[...FILTERS, 'sort']}
      intro={
        <IfMay call="POST /admin/products">
          <Actions>
            <ButtonLink to="/admin/products/new">{t('products.create')}</ButtonLink>
            <ButtonAnchor
              look="secondary"
              href={api('GET /admin/products/export', { query: filters }).address}
              download
            >
              {t('export')}
            </ButtonAnchor>
            <ButtonAnchor
              look="secondary"
              href={api('GET /admin/products/export', { query: `costs=true&${filters}` }).address}
              download
            >
              {t('products.exportCosts')}
            </ButtonAnchor>
          </Actions>
          <DemoNotice />
          <ImageFetches />
        </IfMay>
      }
      controls={<Filters />}
      above={(page) => page.rows.length > 0 && <SelectionBar {...{ page, matching, selected, select }} />}
      columns={[t('products.product'), t('status'), t('product.fields.stock'), t('product.fields.price')]}
      row={row}
      empty={
        <Empty icon="box" title={t('products.none')} text={t('products.noneText')}>
          <IfMay call="POST /admin/products">
            <ButtonLink look="secondary" to="/admin/products/import">
              {t('import.nav')}
            </ButtonLink>
          </IfMay>
        </Empty>
      }
    />
  );
}

import type { Category } from '@rigshop/contracts/catalog';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { Empty } from '@rigshop/ui/feedback';
import { Page } from '@rigshop/ui/layout';
import { useChange } from '@rigshop/ui/use-change';
import type { ReactNode } from 'react';
import { IconButton } from '../../forms/icon-button';
import { ReadState } from '../../lists/read-state';
import shared from '../../lists/rows.module.css';
import styles from '../catalogue.module.css';
import { CategoryForm } from './category-form';
import { useCategories } from './use-categories';

function CategoryRow({ category, all }: { category: Category; all: Category[] }): ReactNode {
  const { t } = useTranslation('admin');
  const name = category.name[useLanguage()];
  const params = { slug: category.slug };
  const move = useChange(
    (to: 'up' | 'down') => api('PATCH /admin/categories/:slug', { params, body: { move: to } }),
    t('saved'),
  );
  const remove = useChange(() => api('DELETE /admin/categories/:slug', { params }), t('categories.removed'));
  const siblings = all.filter(({ parent }) => parent === category.parent);
  const inside = all.filter(({ parent }) => parent === category.slug);
  const products = inside.reduce((total, child) => total + child.products, category.products);
  return (
    <li data-nested={category.parent !== null}>
      <div>
        <strong>{name}</strong>
        <Link to={`/admin/products?category=${category.slug}`}>
          {t('products.total', { count: products })}
        </Link>
      </div>
      <div className={shared.buttons}>
        {products === 0 && inside.length === 0 && (
          <IconButton
            does="remove"
            label={`${t('remove')}: ${name}`}
            unavailable={remove.isPending}
            onClick={() => remove.mutate()}
          />
        )}
        {(['up', 'down'] as const).map((to) => (
          <IconButton
            key={to}
            does={to}
            label={`${t(`categories.${to}`)}: ${name}`}
            unavailable={move.isPending || siblings.at(to === 'up' ? 0 : -1) === category}
            onClick={() => move.mutate(to)}
          />
        ))}
        <DialogButton look="small" label={t('edit')} name={`${t('edit')} ${name}`} title={name}>
          {(close) => <CategoryForm category={category} all={all} onDone={close} />}
        </DialogButton>
      </div>
      <Failure error={move.error ?? remove.error} />
    </li>
  );
}

export function CategoriesPage(): ReactNode {
  const { t } = useTranslation('admin');
  const query = useCategories();
  const all = query.data;
  return (
    <Page title={t('categories.title')} lead={t('categories.lead')} size="dense">
      <Actions>
        <DialogButton look="primary" label={t('categories.create')}>
          {(close) => <CategoryForm all={all ?? []} onDone={close} />}
        </DialogButton>
      </Actions>
      <ReadState query={query} />
      {all?.length === 0 && <Empty icon="box" title={t('categories.none')} text={t('categories.noneText')} />}
      <ul className={`${shared.rows} ${styles.categories}`}>
        {all?.map((category) => (
          <CategoryRow key={category.slug} category={category} all={all} />
        ))}
      </ul>
    </Page>
  );
}

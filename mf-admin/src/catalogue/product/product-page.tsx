import type { AdminProduct } from '@rigshop/contracts/catalog';
import { Link, useParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Columns, Page } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { keepPreviousData } from '@tanstack/react-query';
import { lazy, Suspense, type ReactNode } from 'react';
import { ChangeButton } from '../../forms/change-button';
import { ReadState } from '../../lists/read-state';
import styles from '../../lists/rows.module.css';
import { ShelfPanel } from '../../serials/shelf-panel';
import { EditableIfMay, IfMay } from '../../session/if-may';
import { useCategories } from '../categories/use-categories';
import { StatusBadge } from '../list/product-row';
import { StockPanel } from '../stock/stock-panel';
import { ImagesPanel } from './images-panel';
import { PricesPanel } from './prices-panel';
import { ProductForm } from './product-form';

const CostingPanel = lazy(() => import('../../pricing/costing-panel'));
const OffersPanel = lazy(() => import('../../suppliers/offers/offers-panel'));

/** The form waits for the categories, since a list that fills later would lose its chosen value. */
function FormWithCategories({ product }: { product?: AdminProduct }): ReactNode {
  const query = useCategories();
  return query.data ? <ProductForm product={product} categories={query.data} /> : <ReadState query={query} />;
}

function DemoMark({ id }: { id: number }): ReactNode {
  const { t } = useTranslation('admin');
  const keep = api('PATCH /admin/products/:id', { params: { id }, body: { demo: false } });
  return (
    <Notice tone="info">
      <div className={styles.spread}>
        {t('product.isDemo')}
        <ChangeButton call={keep} done={t('saved')}>
          {t('product.keep')}
        </ChangeButton>
      </div>
    </Notice>
  );
}

export function NewProductPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <Page title={t('products.create')} size="dense">
      <Columns aside={null}>
        <FormWithCategories />
      </Columns>
    </Page>
  );
}

export function ProductPage(): ReactNode {
  const { t } = useTranslation('admin');
  const { productId = '' } = useParams();
  const query = useRead(api('GET /admin/products/:id', { params: { id: productId } }), {
    placeholderData: keepPreviousData,
    refetchInterval: 10_000,
  });
  const { data: product, error } = query;
  if (!product) {
    return (
      <Page title={t('products.product')} size="dense">
        <ReadState query={query} />
      </Page>
    );
  }

  const aside = (
    <>
      <StockPanel product={product} />
      <ShelfPanel product={product} />
      <IfMay call="PATCH /admin/products/:id">
        <ImagesPanel product={product} />
      </IfMay>
      <IfMay call="GET /admin/products/:id/costing">
        <Suspense>
          <CostingPanel product={product} />
        </Suspense>
      </IfMay>
      <IfMay call="GET /admin/products/:id/offers">
        <Suspense>
          <OffersPanel productId={product.id} />
        </Suspense>
      </IfMay>
      <PricesPanel product={product} />
    </>
  );
  const lead = (
    <div className={styles.buttons}>
      <StatusBadge status={product.status} />
      {product.published && <Link to={`/products/${product.slug}`}>{t('product.view')}</Link>}
    </div>
  );
  return (
    <Page title={product.name} lead={lead} size="dense">
      <Failure error={error} />
      {product.demo && (
        <IfMay call="PATCH /admin/products/:id">
          <DemoMark id={product.id} />
        </IfMay>
      )}
      <Columns key={product.id} aside={aside}>
        <EditableIfMay call="PATCH /admin/products/:id">
          <FormWithCategories product={product} />
        </EditableIfMay>
      </Columns>
    </Page>
  );
}

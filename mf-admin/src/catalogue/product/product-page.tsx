import type { AdminProduct } from '@rigshop/contracts/catalog';
import { getJson, Link, useLanguage, useParams, useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Loading, Notice } from '@rigshop/ui/feedback';
import { Page } from '@rigshop/ui/layout';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { EditableIfMay, IfMay } from '../../session/if-may';
import styles from '../catalogue.module.css';
import { useCategories } from '../categories/use-categories';
import { StatusBadge } from '../list/product-table';
import { StockPanel } from '../stock/stock-panel';
import { ImagesPanel } from './images-panel';
import { PricesPanel } from './prices-panel';
import { ProductForm } from './product-form';
import { useProductChange } from './use-product-change';

/** The form waits for the categories, since a list that fills later would lose its chosen value. */
function FormWithCategories({ product }: { product?: AdminProduct }): ReactNode {
  const { data: categories, error, refetch } = useCategories();
  if (categories) return <ProductForm product={product} categories={categories} />;
  return error ? <Failure error={error} onRetry={refetch} /> : <Loading />;
}

function DemoMark({ id }: { id: number }): ReactNode {
  const { t } = useTranslation('admin');
  const keep = useProductChange(id);
  return (
    <Notice tone="info">
      <div className={styles.spread}>
        {t('product.isDemo')}
        <Button look="small" disabled={keep.isPending} onClick={() => keep.mutate({ demo: false })}>
          {t('product.keep')}
        </Button>
      </div>
      <Failure error={keep.error} />
    </Notice>
  );
}

export function NewProductPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <Page title={t('products.create')} size="dense">
      <div className={styles.editor}>
        <FormWithCategories />
      </div>
    </Page>
  );
}

export function ProductPage(): ReactNode {
  const { t } = useTranslation('admin');
  const { productId = '' } = useParams();
  const {
    data: product,
    error,
    refetch,
  } = useQuery({
    queryKey: ['list', 'product', productId, useLanguage()],
    queryFn: () => getJson<AdminProduct>(`/api/admin/products/${encodeURIComponent(productId)}`),
    placeholderData: keepPreviousData,
    refetchInterval: 10_000,
  });
  if (!product) {
    return (
      <Page title={t('products.product')} size="dense">
        {error ? <Failure error={error} onRetry={refetch} /> : <Loading />}
      </Page>
    );
  }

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
        <IfMay call="PATCH products/:id">
          <DemoMark id={product.id} />
        </IfMay>
      )}
      <div key={product.id} className={styles.editor}>
        <EditableIfMay call="PATCH products/:id">
          <FormWithCategories product={product} />
        </EditableIfMay>
        <div>
          <StockPanel product={product} />
          <IfMay call="PATCH products/:id">
            <ImagesPanel product={product} />
          </IfMay>
          <PricesPanel product={product} />
        </div>
      </div>
    </Page>
  );
}

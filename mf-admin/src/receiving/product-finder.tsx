import type { AdminProduct, ReceivedProduct } from '@rigshop/contracts/catalog';
import { api } from '@rigshop/shell-api/client';
import type { ReactNode } from 'react';
import { Choices, Finder } from '../forms/finder';
import { useText } from './texts';

export function asReceived({ id, name, sku, gtin, needsSerial }: AdminProduct): ReceivedProduct {
  return { productId: id, name, sku, gtin, needsSerial: !!needsSerial };
}

interface ProductFinderProps {
  label?: string;
  /** Offered before anything is typed. */
  likely?: ReceivedProduct[];
  onChoose: (product: ReceivedProduct) => void;
}

export function ProductFinder({ label, likely = [], onChoose }: ProductFinderProps): ReactNode {
  const t = useText();
  return (
    <>
      <Finder
        takesEnter
        label={label ?? t('find')}
        none={t('notFound')}
        toCall={(query) => api('GET /admin/products', { query })}
        describe={({ name, sku }) => [name, sku ?? '']}
        onChoose={(product) => onChoose(asReceived(product))}
      />
      <Choices
        rows={likely.map((product) => ({ id: product.productId, product }))}
        describe={({ product }) => [product.name, product.sku ?? '']}
        onChoose={({ product }) => onChoose(product)}
      />
    </>
  );
}

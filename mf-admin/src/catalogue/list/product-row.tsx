import type { AdminProduct } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Badge } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import { ProductImage } from '@rigshop/ui/product-image';
import type { ReactNode } from 'react';
import { useCategories } from '../categories/use-categories';
import rows from '../../lists/rows.module.css';
import styles from '../catalogue.module.css';

const TONES = { published: 'success', draft: 'warning', archived: 'neutral' } as const;

export function StatusBadge({ status }: Pick<AdminProduct, 'status'>): ReactNode {
  const { t } = useTranslation('admin');
  return <Badge tone={TONES[status]}>{t(`product.status.${status}`)}</Badge>;
}

function Stock({
  product: { stock, reserved, lowStockLevel, keepInStock },
}: {
  product: AdminProduct;
}): ReactNode {
  const { t } = useTranslation('admin');
  if (stock === null) return <Hint>{t('products.stock.untracked')}</Hint>;
  const isLow = keepInStock && stock <= lowStockLevel;
  return (
    <>
      {stock === 0 && <Badge tone="danger">{t('products.stock.out')}</Badge>}
      {stock > 0 && isLow && <Badge tone="warning">{`${t('products.stock.low')}: ${stock}`}</Badge>}
      {stock > 0 && !isLow && <span>{`${stock} ${t('products.units')}`}</span>}
      {reserved > 0 && <Hint>{t('products.reserved', { count: reserved })}</Hint>}
    </>
  );
}

interface RowProps {
  product: AdminProduct;
  isSelected: boolean;
  onToggle: () => void;
}

export function ProductRow({ product, isSelected, onToggle }: RowProps): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { id, name, sku, featured, demo } = product;
  const category = useCategories().data?.find(({ slug }) => slug === product.category)?.name[language];
  const facts = [sku, category, featured && t('product.fields.featured'), demo && t('product.demo')];
  return (
    <tr>
      <th scope="row">
        <div className={styles.product}>
          <input
            type="checkbox"
            className={rows.tick}
            aria-label={t('products.select', { name })}
            checked={isSelected}
            onChange={onToggle}
          />
          <ProductImage src={product.imageUrl} sizes="4rem" />
          <div>
            <Link to={`/admin/products/${id}`}>{name}</Link>
            <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
          </div>
        </div>
      </th>
      <td>
        <StatusBadge status={product.status} />
      </td>
      <td>
        <Stock product={product} />
      </td>
      <td>{lei(product.price)}</td>
    </tr>
  );
}

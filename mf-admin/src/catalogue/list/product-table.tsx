import type { AdminProduct } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Badge } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import { ProductImage } from '@rigshop/ui/product-image';
import type { ReactNode } from 'react';
import { useCategories } from '../categories/use-categories';
import styles from './product-table.module.css';

const TONES = { published: 'success', draft: 'warning', archived: 'neutral' } as const;

export function StatusBadge({ status }: Pick<AdminProduct, 'status'>): ReactNode {
  const { t } = useTranslation('admin');
  return <Badge tone={TONES[status]}>{t(`product.status.${status}`)}</Badge>;
}

function Stock({ product: { stock, reserved, lowStockLevel } }: { product: AdminProduct }): ReactNode {
  const { t } = useTranslation('admin');
  if (stock === null) return <Hint>{t('products.stock.untracked')}</Hint>;
  return (
    <div className={styles.stock}>
      {stock === 0 && <Badge tone="danger">{t('products.stock.out')}</Badge>}
      {stock > 0 && stock <= lowStockLevel && (
        <Badge tone="warning">{`${t('products.stock.low')}: ${stock}`}</Badge>
      )}
      {stock > lowStockLevel && <span>{`${stock} ${t('products.units')}`}</span>}
      {reserved > 0 && <Hint>{t('products.reserved', { count: reserved })}</Hint>}
    </div>
  );
}

interface TableProps {
  products: AdminProduct[];
  isSelected: (id: number) => boolean;
  onToggle: (id: number) => void;
}

export function ProductTable({ products, isSelected, onToggle }: TableProps): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { data: categories } = useCategories();
  const categoryOf = ({ category }: AdminProduct): string | null =>
    categories?.find(({ slug }) => slug === category)?.name[language] ?? null;
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {[
            t('products.product'),
            t('product.fields.status'),
            t('product.fields.stock'),
            t('product.fields.price'),
          ].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {products.map((product) => (
          <tr key={product.id}>
            <th scope="row">
              <div className={styles.product}>
                <input
                  type="checkbox"
                  aria-label={t('products.select', { name: product.name })}
                  checked={isSelected(product.id)}
                  onChange={() => onToggle(product.id)}
                />
                <ProductImage src={product.imageUrl} sizes="4rem" />
                <div>
                  <Link to={`/admin/products/${product.id}`}>{product.name}</Link>
                  <Hint>
                    {[
                      product.sku,
                      categoryOf(product),
                      product.featured && t('product.fields.featured'),
                      product.demo && t('product.demo'),
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                  </Hint>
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
        ))}
      </tbody>
    </table>
  );
}

import type { Product } from '@rigshop/contracts/catalog';
import { Link, useLoaderData, useTranslation, type LoaderFunctionArgs } from '@rigshop/shell-api';
import { api, load } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { Empty } from '@rigshop/ui/feedback';
import { ProductImage } from '@rigshop/ui/product-image';
import { useEffect, type ReactNode } from 'react';
import { ShopPage } from '../page/shop-page';
import { AddToCart } from '../products/add-to-cart';
import { Availability, Price } from '../products/price';
import { useSpecificationRows } from '../products/specifications';
import styles from './compare-page.module.css';
import { comparisonPath, MAX_COMPARED, select } from './selection';

/** In the order of the address, which is the order in which they were ticked. */
export async function loader({ request }: LoaderFunctionArgs): Promise<Product[]> {
  const ids = [...new Set(new URL(request.url).searchParams.getAll('id'))]
    .filter((id) => /^[1-9]\d{0,8}$/.test(id))
    .slice(0, MAX_COMPARED);
  const products = ids.length > 0 ? await load(request, api('GET /products', { query: { id: ids } })) : [];
  return ids.flatMap((id) => products.find((product) => product.id === Number(id)) ?? []);
}

function Heading({ product, others }: { product: Product; others: Product[] }): ReactNode {
  const { t } = useTranslation('storefront');
  return (
    <div className={styles.heading}>
      <ProductImage src={product.imageUrl} discount={product.discount} eager />
      <Link to={`/products/${product.slug}`}>{product.name}</Link>
      <Link
        to={comparisonPath(others.map(({ id }) => id))}
        aria-label={`${t('compare.remove')} ${product.name}`}
        replace
      >
        {t('compare.remove')}
      </Link>
    </div>
  );
}

function Comparison({ products }: { products: Product[] }): ReactNode {
  const { t } = useTranslation('storefront');
  const rowsOf = useSpecificationRows();
  const columns = products.map((product) => {
    const warranty = t('product.warranty', { count: product.warrantyMonths });
    return new Map([...rowsOf(product), [t('product.warrantyTab'), warranty]]);
  });
  const labels = [...new Set(columns.flatMap((column) => [...column.keys()]))];

  return (
    <div className={styles.scroller}>
      <table className={styles.table} data-columns={products.length}>
        <thead>
          <tr>
            <th scope="col">{t('products.title')}</th>
            {products.map((product) => (
              <th key={product.id} scope="col">
                <Heading product={product} others={products.filter((other) => other !== product)} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{t('compare.price')}</th>
            {products.map((product) => (
              <td key={product.id}>
                <div className={styles.offer}>
                  <Price product={product} />
                  <Availability product={product} />
                  <AddToCart product={product} on="card" />
                </div>
              </td>
            ))}
          </tr>
          {labels.map((label) => (
            <tr key={label} data-differs={new Set(columns.map((column) => column.get(label))).size > 1}>
              <th scope="row">{label}</th>
              {columns.map((column, position) => (
                <td key={position}>{column.get(label) ?? '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Component(): ReactNode {
  const { t } = useTranslation('storefront');
  const products = useLoaderData<Product[]>();
  // A shared link, or a product that was removed here or taken off sale, becomes the selection.
  useEffect(() => select(products.map(({ id }) => id)), [products]);
  return (
    <ShopPage title={t('compare.title')} lead={t('compare.lead')} path="/compare" indexed={false}>
      {products.length > 0 ? (
        <Comparison products={products} />
      ) : (
        <Empty icon="filter" title={t('compare.none')} text={t('compare.noneText')}>
          <ButtonLink to="/products">{t('home.all')}</ButtonLink>
        </Empty>
      )}
    </ShopPage>
  );
}

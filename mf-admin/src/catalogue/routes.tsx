import { Link, Outlet, useLocation, useTranslation, type RouteObject } from '@rigshop/shell-api';
import { Container } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useMay } from '../session/use-session';
import styles from './catalogue.module.css';
import { CategoriesPage } from './categories/categories-page';
import { ImportPage } from './import/import-page';
import { ProductsPage } from './list/products-page';
import { NewProductPage, ProductPage } from './product/product-page';
import { MovementsPage } from './stock/movements-page';

const TABS = {
  products: 'products.title',
  categories: 'categories.title',
  stock: 'product.fields.stock',
  import: 'import.nav',
} as const;
const SECTIONS = ['categories', 'stock', 'import'] as const;

function Catalogue(): ReactNode {
  const { t } = useTranslation('admin');
  const { pathname } = useLocation();
  const sections = useMay()('POST /admin/products') ? SECTIONS : (['stock'] as const);
  const current = SECTIONS.find((section) => pathname.split('/').includes(section)) ?? 'products';
  return (
    <>
      <Container>
        <nav className={styles.tabs} aria-label={t('products.catalogue')}>
          {(['products', ...sections] as const).map((tab) => (
            <Link key={tab} to={tab === 'products' ? '' : tab} aria-current={tab === current || undefined}>
              {t(TABS[tab])}
            </Link>
          ))}
        </nav>
      </Container>
      <Outlet />
    </>
  );
}

export const catalogueRoute: RouteObject = {
  path: 'products',
  Component: Catalogue,
  children: [
    { index: true, Component: ProductsPage },
    { path: 'categories', Component: CategoriesPage },
    { path: 'stock', Component: MovementsPage },
    { path: 'import', Component: ImportPage },
    { path: 'new', Component: NewProductPage },
    { path: ':productId', Component: ProductPage },
  ],
};

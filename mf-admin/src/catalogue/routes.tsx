import { Link, Outlet, useLocation, type RouteObject } from '@rigshop/shell-api';
import { Container } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useMay } from '../session/use-session';
import styles from './catalogue.module.css';
import { CategoriesPage } from './categories/categories-page';
import { ImportPage } from './import/import-page';
import { ProductsPage } from './list/products-page';
import { NewProductPage, ProductPage } from './product/product-page';
import { MovementsPage } from './stock/movements-page';
import { useTexts } from './use-texts';

const SECTIONS = ['categories', 'stock', 'import'] as const;

function Catalogue(): ReactNode {
  const { tabs } = useTexts();
  const { pathname } = useLocation();
  const sections = useMay()('POST products') ? SECTIONS : (['stock'] as const);
  const current = SECTIONS.find((section) => pathname.split('/').includes(section)) ?? 'products';
  return (
    <>
      <Container>
        <nav className={styles.tabs} aria-label={tabs.label}>
          {(['products', ...sections] as const).map((tab) => (
            <Link key={tab} to={tab === 'products' ? '' : tab} aria-current={tab === current || undefined}>
              {tabs[tab]}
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

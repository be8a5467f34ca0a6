import type { Remote } from '@rigshop/shell-api';
import { CartPage } from './cart/cart-page';
import { HomePage, loadHome } from './home/home-page';
import { loadProduct, ProductMissing, ProductPage } from './products/product-page';
import { loadProducts, ProductsPage } from './products/products-page';
import { texts } from './texts';

const remote: Remote = {
  routes: [
    { path: '/', loader: loadHome, Component: HomePage },
    { path: '/products', loader: loadProducts, Component: ProductsPage },
    { path: '/products/:id', loader: loadProduct, Component: ProductPage, ErrorBoundary: ProductMissing },
    { path: '/cart', Component: CartPage },
  ],
  texts,
};

export default remote;

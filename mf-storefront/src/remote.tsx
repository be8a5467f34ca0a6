import type { Remote } from '@rigshop/shell-api';
import { HomePage, loadHome } from './home/home-page';
import { Frame } from './page/frame';
import { ProductMissing, ProductsFailed, ServiceMissing, ServicesFailed } from './page/load-failures';
import { sitemap } from './seo/sitemap';
import { texts } from './texts';

/** Only the home page is in the first file. A page's module exports its `Component`, and its `loader` if it has one. */
const remote: Remote = {
  routes: [
    {
      Component: Frame,
      children: [
        { path: '/', loader: loadHome, Component: HomePage, ErrorBoundary: ProductsFailed },
        { path: '/products', lazy: () => import('./products/products-page'), ErrorBoundary: ProductsFailed },
        {
          path: '/products/:id',
          lazy: () => import('./products/product-page'),
          ErrorBoundary: ProductMissing,
        },
        { path: '/compare', lazy: () => import('./compare/compare-page'), ErrorBoundary: ProductsFailed },
        { path: '/builder', lazy: () => import('./builder/builder-page'), ErrorBoundary: ProductsFailed },
        { path: '/cart', lazy: () => import('./cart/cart-page') },
        { path: '/services', lazy: () => import('./services/services-page'), ErrorBoundary: ServicesFailed },
        {
          path: '/services/:id',
          lazy: () => import('./services/service-page'),
          ErrorBoundary: ServiceMissing,
        },
        ...['/service-schedule/:id', '/simple-service-order'].map((path) => ({
          path,
          lazy: () => import('./services/schedule-page'),
          ErrorBoundary: ServiceMissing,
        })),
        { path: '/business-services', lazy: () => import('./business/business-page') },
        { path: '/about', lazy: () => import('./about/about-page') },
        { path: '/contact', lazy: () => import('./contact/contact-page') },
        { path: '/legal/:name', lazy: () => import('./legal/legal-page') },
      ],
    },
  ],
  texts,
  sitemap,
};

export default remote;

import type { Remote } from '@rigshop/shell-api';
import { HomePage, loadHome } from './home/home-page';
import { Frame } from './page/frame';
import { LoadFailure } from './page/load-failure';
import { sitemap } from './seo/sitemap';
import { texts } from './texts';

const [products, product, services, service] = (['products', 'product', 'services', 'service'] as const).map(
  (of) => <LoadFailure key={of} of={of} />,
);

/** Only the home page is in the first file. A page's module exports its `Component`, and its `loader` if it has one. */
const remote: Remote = {
  routes: [
    {
      Component: Frame,
      children: [
        { path: '/', loader: loadHome, Component: HomePage, errorElement: products },
        { path: '/products', lazy: () => import('./products/products-page'), errorElement: products },
        { path: '/products/:id', lazy: () => import('./products/product-page'), errorElement: product },
        { path: '/compare', lazy: () => import('./compare/compare-page'), errorElement: products },
        { path: '/builder', lazy: () => import('./builder/builder-page'), errorElement: products },
        { path: '/cart', lazy: () => import('./cart/cart-page') },
        { path: '/services', lazy: () => import('./services/services-page'), errorElement: services },
        { path: '/services/:id', lazy: () => import('./services/service-page'), errorElement: service },
        ...['/service-schedule/:id', '/simple-service-order'].map((path) => ({
          path,
          lazy: () => import('./services/schedule-page'),
          errorElement: service,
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

import type { Product, ProductDetail } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import {
  Link,
  useLoaderData,
  useSettings,
  useTranslation,
  type LoaderFunctionArgs,
} from '@rigshop/shell-api';
import { api, load } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { useIsInCart } from '@rigshop/ui/cart-lines';
import { useDeliveryRule, useDeliveryTimes } from '@rigshop/ui/delivery-rule';
import { GuaranteeNotice } from '@rigshop/ui/guarantee-notice';
import { Icon, type IconName } from '@rigshop/ui/icon';
import { Facts, Prose } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { CompareToggle } from '../compare/compare-bar';
import { Detail } from '../page/detail';
import { StructuredData, useAddress } from '../seo/seo';
import { AddToCart } from './add-to-cart';
import { Availability, availabilityOf, Price } from './price';
import styles from './product-page.module.css';
import { ProductTabs } from './product-tabs';
import { useSpecificationRows } from './specifications';

const SHORT_SPECIFICATIONS = 4;
const SCHEMA_AVAILABILITY = {
  in_stock: 'InStock',
  few_left: 'LimitedAvailability',
  sold_out: 'OutOfStock',
  supplier: 'BackOrder',
};

export function loader({ request, params }: LoaderFunctionArgs): Promise<ProductDetail> {
  return load(request, api('GET /products/:id', { params: { id: params.id ?? '' } }));
}

function ProductData({ product, path }: { product: Product; path: string }): ReactNode {
  const addressOf = useAddress();
  const { shop } = useSettings();
  const data = {
    '@type': 'Product',
    name: product.name,
    description: product.description || product.shortDescription,
    sku: product.sku ?? undefined,
    image: product.imageUrls.map((image) => addressOf(image, 'ro')),
    brand:
      product.maker || product.series
        ? { '@type': 'Brand', name: product.maker?.name ?? shop.name }
        : undefined,
    offers: {
      '@type': 'Offer',
      url: addressOf(path),
      price: product.price.toFixed(2),
      priceCurrency: 'RON',
      availability: `https://schema.org/${SCHEMA_AVAILABILITY[availabilityOf(product)]}`,
      itemCondition: 'https://schema.org/NewCondition',
      seller: { '@type': 'Organization', name: shop.name },
    },
  };
  return <StructuredData data={data} />;
}

function Offer({ product }: { product: Product }): ReactNode {
  const { t } = useTranslation('storefront');
  const inCart = useIsInCart('product', product.id);
  const times = useDeliveryTimes(product.supplierDays ?? 0).map((zone) => zone.join(': '));
  const ask = <Link to="/contact">{t('product.ask')}</Link>;
  const terms: [IconName, ReactNode][] = [
    ['truck', useDeliveryRule()],
    ['clock', (product.inStock || product.supplierDays) && times.join('\n')],
    ['shield', product.warrantyMonths > 0 && t('product.warranty', { count: product.warrantyMonths })],
    ['info', product.greenStamp && t('product.greenStamp', { amount: lei(product.greenStamp) })],
    ['chat', ask],
  ];
  return (
    <>
      {product.shortDescription && <Prose>{product.shortDescription}</Prose>}
      <Facts rows={useSpecificationRows()(product).slice(0, SHORT_SPECIFICATIONS)} />
      <div className={styles.status}>
        <Availability product={product} />
        <CompareToggle product={product} />
      </div>
      <Price product={product} />
      <AddToCart product={product} on="page" />
      {inCart && <ButtonLink to="/cart">{t('product.viewCart')}</ButtonLink>}
      <ul className={styles.terms}>
        {terms
          .filter(([, text]) => Boolean(text))
          .map(([icon, text]) => (
            <li key={icon}>
              <Icon name={icon} />
              <span>{text}</span>
            </li>
          ))}
      </ul>
      <GuaranteeNotice />
    </>
  );
}

export function Component(): ReactNode {
  const { t } = useTranslation('storefront');
  const product = useLoaderData<ProductDetail>();
  const path = `/products/${product.slug}`;
  const description = `${product.shortDescription} ${product.description}`.trim() || product.name;
  return (
    <Detail
      title={product.name}
      description={description}
      path={path}
      image={product.imageUrl}
      images={product.images}
      discount={product.discount}
      parent={[t('products.title'), '/products']}
      offer={<Offer product={product} />}
    >
      <ProductTabs product={product} />
      <ProductData product={product} path={path} />
    </Detail>
  );
}

import type { Product } from '@rigshop/contracts/catalog';
import {
  isRouteErrorResponse,
  Link,
  load,
  useLoaderData,
  useRevalidator,
  useRouteError,
  useTranslation,
  type LoaderFunctionArgs,
} from '@rigshop/shell-api';
import { ButtonLink } from '@rigshop/ui/button';
import { useDeliveryRule } from '@rigshop/ui/delivery-rule';
import { Failure } from '@rigshop/ui/failure';
import { Empty } from '@rigshop/ui/feedback';
import { Icon, type IconName } from '@rigshop/ui/icon';
import { Container, Facts, Page, Panel, Title } from '@rigshop/ui/layout';
import { ProductImage } from '@rigshop/ui/product-image';
import type { ReactNode } from 'react';
import { AddToCart, useIsInCart } from './add-to-cart';
import { Availability, Price } from './price';
import styles from './product-page.module.css';

const NAMED_SPECIFICATIONS = [
  'cpu',
  'gpu',
  'ram',
  'storage',
  'psu',
  'connection',
  'display',
  'layout',
] as const;

export function loadProduct({ request, params }: LoaderFunctionArgs): Promise<Product> {
  return load(request, `/api/products/${encodeURIComponent(params.id ?? '')}`);
}

function Specifications({ product }: { product: Product }): ReactNode {
  const { t } = useTranslation('storefront');
  const rows = Object.entries(product.specifications).map(([name, value]): [string, string] => {
    const known = NAMED_SPECIFICATIONS.find((each) => each === name);
    return [known ? t(`spec.${known}`) : name, value];
  });
  return (
    rows.length > 0 && (
      <Panel title={t('product.specifications')}>
        <Facts rows={rows} />
      </Panel>
    )
  );
}

function Offer({ product }: { product: Product }): ReactNode {
  const { t } = useTranslation('storefront');
  const inCart = useIsInCart(product);
  const terms: [IconName, string | false][] = [
    ['truck', useDeliveryRule()],
    ['shield', product.warrantyMonths > 0 && t('product.warranty', { count: product.warrantyMonths })],
    ['return', t('promises.returns')],
  ];
  return (
    <div className={styles.offer}>
      <div>
        <Availability product={product} />
      </div>
      <h1>{product.name}</h1>
      {product.shortDescription && <p className={styles.tagline}>{product.shortDescription}</p>}
      <Price product={product} />
      <AddToCart product={product} on="page" />
      {inCart && <ButtonLink to="/cart">{t('product.viewCart')}</ButtonLink>}
      <ul className={styles.terms}>
        {terms.map(
          ([icon, text]) =>
            text && (
              <li key={icon}>
                <Icon name={icon} />
                {text}
              </li>
            ),
        )}
      </ul>
    </div>
  );
}

export function ProductPage(): ReactNode {
  const { t } = useTranslation('storefront');
  const product = useLoaderData<Product>();
  return (
    <Container>
      <Title>{product.name}</Title>
      <meta name="description" content={product.shortDescription || product.name} />
      <Link to="/products" className={styles.back}>
        <Icon name="back" size={16} />
        {t('products.title')}
      </Link>
      <div className={styles.product}>
        <div className={styles.picture}>
          <ProductImage src={product.imageUrl} alt={product.name} eager />
        </div>
        <Offer product={product} />
        {product.description && (
          <Panel title={t('product.description')}>
            <p className={styles.description}>{product.description}</p>
          </Panel>
        )}
        <Specifications product={product} />
      </div>
    </Container>
  );
}

export function ProductMissing(): ReactNode {
  const { t } = useTranslation('storefront');
  const error = useRouteError();
  const { revalidate } = useRevalidator();
  if (!isRouteErrorResponse(error) || error.status >= 500) {
    return (
      <Page title={t('products.title')} size="narrow">
        <Failure error={error} onRetry={revalidate} />
      </Page>
    );
  }
  return (
    <Empty as="h1" icon="search" title={t('product.missing')} text={t('product.missingText')}>
      <Title>{t('product.missing')}</Title>
      <ButtonLink to="/products">{t('product.back')}</ButtonLink>
    </Empty>
  );
}

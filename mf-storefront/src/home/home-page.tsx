import type { Product } from '@rigshop/contracts/catalog';
import { Link, load, useLoaderData, useTranslation, type LoaderFunctionArgs } from '@rigshop/shell-api';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { useDeliveryRule } from '@rigshop/ui/delivery-rule';
import { Icon, type IconName } from '@rigshop/ui/icon';
import { Container, Title } from '@rigshop/ui/layout';
import { lei } from '@rigshop/ui/lei';
import type { ReactNode } from 'react';
import { ProductGrid } from '../products/product-card';
import styles from './home-page.module.css';

export function loadHome({ request }: LoaderFunctionArgs): Promise<Product[]> {
  return load(request, '/api/products?featured=true&sort=price-asc&limit=6');
}

function Hero({ star }: { star: Product | undefined }): ReactNode {
  const { t } = useTranslation('storefront');
  return (
    <section className={styles.hero}>
      <div className={styles.pitch}>
        <p className={styles.eyebrow}>{t('home.eyebrow')}</p>
        <h1>{t('home.headline')}</h1>
        <p className={styles.lead}>{t('home.lead')}</p>
        <Actions>
          <ButtonLink to="/products?category=gaming-pcs">
            {t('home.shop')}
            <Icon name="arrow" />
          </ButtonLink>
          <ButtonLink look="secondary" to="/products">
            {t('home.all')}
          </ButtonLink>
        </Actions>
      </div>
      {star?.imageUrl && (
        <Link to={`/products/${star.id}`} className={styles.star}>
          <img src={star.imageUrl} alt="" width={800} height={600} fetchPriority="high" />
          <span>
            <strong>{star.name}</strong> {lei(star.price)}
            <Icon name="arrow" size={16} />
          </span>
        </Link>
      )}
    </section>
  );
}

function Promises(): ReactNode {
  const { t } = useTranslation('storefront');
  const promises: [IconName, string, string][] = [
    ['truck', t('promises.delivery'), useDeliveryRule()],
    ['shield', t('promises.warranty'), t('promises.warrantyText')],
    ['return', t('promises.returns'), t('promises.returnsText')],
    ['chip', t('promises.support'), t('promises.supportText')],
  ];
  return (
    <ul className={styles.promises}>
      {promises.map(([icon, title, text]) => (
        <li key={icon}>
          <Icon name={icon} size={26} />
          <strong>{title}</strong>
          <p>{text}</p>
        </li>
      ))}
    </ul>
  );
}

function Series(): ReactNode {
  const { t } = useTranslation('storefront');
  return (
    <section className={styles.section}>
      <h2>{t('home.seriesTitle')}</h2>
      <div className={styles.series}>
        {(['Nova', 'Quantum', 'Titan'] as const).map((name) => (
          <Link key={name} to={`/products?search=${name}`}>
            <p className={styles.eyebrow}>{t(`series.${name}.tier`)}</p>
            <h3>{name}</h3>
            <p>{t(`series.${name}.text`)}</p>
            <span>
              {t('home.see', { name })}
              <Icon name="arrow" size={16} />
            </span>
          </Link>
        ))}
      </div>
    </section>
  );
}

export function HomePage(): ReactNode {
  const { t } = useTranslation('storefront');
  const featured = useLoaderData<Product[]>();
  return (
    <Container>
      <Title>{t('home.title')}</Title>
      <meta name="description" content={t('home.lead')} />
      <Hero star={featured.at(-1)} />
      <Promises />
      {featured.length > 0 && (
        <section className={styles.section}>
          <h2>{t('home.featured')}</h2>
          <ProductGrid products={featured} />
        </section>
      )}
      <Series />
    </Container>
  );
}

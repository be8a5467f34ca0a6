import type { Product, Service } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import {
  Link,
  useLoaderData,
  useSettings,
  useTranslation,
  type LoaderFunctionArgs,
} from '@rigshop/shell-api';
import { api, load } from '@rigshop/shell-api/client';
import { Actions, ButtonAnchor, ButtonLink } from '@rigshop/ui/button';
import { useDeliveryRule } from '@rigshop/ui/delivery-rule';
import { Icon } from '@rigshop/ui/icon';
import { Container, Prose } from '@rigshop/ui/layout';
import { useOwnText } from '@rigshop/ui/own-text';
import type { ReactNode } from 'react';
import { Photos, QrCard, Section, Split, Tiles } from '../page/blocks';
import { InEuro } from '../products/price';
import { ProductGrid } from '../products/product-card';
import { Seo } from '../seo/seo';
import { ShopData } from '../seo/shop-data';
import { ServiceGrid } from '../services/service-card';
import styles from './home-page.module.css';

interface Home {
  featured: Product[];
  services: Service[];
}

export async function loadHome({ request }: LoaderFunctionArgs): Promise<Home> {
  const [featured, services] = await Promise.all([
    load(request, api('GET /products', { query: { featured: true, sort: 'price-asc', limit: 6 } })),
    load(request, api('GET /services')),
  ]);
  return { featured, services };
}

function Hero({ star }: { star: Product | undefined }): ReactNode {
  const { t } = useTranslation('storefront');
  const own = useOwnText();
  return (
    <section className={styles.hero}>
      <div className={styles.pitch}>
        <p className={styles.eyebrow}>{t('home.eyebrow')}</p>
        <h1>{own('headline') || t('home.headline')}</h1>
        <p className={styles.lead}>{own('lead') || t('home.lead')}</p>
        <Actions>
          <ButtonLink to="/products?category=gaming-pcs">
            {t('home.shop')}
            <Icon name="arrow" />
          </ButtonLink>
          <ButtonLink look="secondary" to="/services">
            {t('service.title')}
          </ButtonLink>
        </Actions>
      </div>
      {star?.imageUrl && (
        <Link to={`/products/${star.slug}`} className={styles.star}>
          <img src={star.imageUrl} alt="" width={800} height={600} fetchPriority="high" />
          <span>
            <strong>{star.name}</strong> {lei(star.price)} <InEuro ron={star.price} />
            <Icon name="arrow" size={16} />
          </span>
        </Link>
      )}
    </section>
  );
}

function Promises(): ReactNode {
  const { t } = useTranslation('storefront');
  const { pcWarrantyMonths, returnDays } = useSettings().policies;
  return (
    <div className={styles.promises}>
      <Tiles
        tiles={[
          ['truck', t('promises.delivery'), useDeliveryRule()],
          ['shield', t('product.warranty', { count: pcWarrantyMonths }), t('promises.warrantyText')],
          ['return', t('promises.returns', { count: returnDays }), t('promises.returnsText')],
          ['chip', t('promises.support'), t('promises.supportText')],
        ]}
      />
    </div>
  );
}

function Series(): ReactNode {
  const { t } = useTranslation('storefront');
  return (
    <div className={styles.series}>
      {(['Nova', 'Quantum', 'Titan'] as const).map((name) => (
        <Link key={name} to={`/products?series=${name}`}>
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
  );
}

/** Until the owner gives an APK's address, its card says so and leads to the next best thing. */
function AppCard({
  app,
  apkUrl,
  instead,
}: {
  app: 'shop' | 'scanner';
  apkUrl: string;
  instead: string;
}): ReactNode {
  const { t } = useTranslation('storefront');
  return (
    <QrCard
      title={t(`apps.${app}.title`)}
      text={t(`apps.${app}.${apkUrl ? 'text' : 'absent'}`)}
      target={apkUrl || instead}
    >
      <Actions>
        {apkUrl ? (
          <ButtonAnchor look="secondary" icon="download" href={apkUrl} download>
            {t('apps.download')}
          </ButtonAnchor>
        ) : (
          <ButtonLink look="secondary" to={instead}>
            {t(`apps.${app}.instead`)}
          </ButtonLink>
        )}
      </Actions>
    </QrCard>
  );
}

function About(): ReactNode {
  const { t } = useTranslation('storefront');
  const own = useOwnText();
  return (
    <section className={styles.about}>
      <div className={styles.pitch}>
        <h2>{t('home.aboutTitle')}</h2>
        <Prose>{own('introduction') || t('home.aboutText')}</Prose>
        <Actions>
          <ButtonLink to="/contact">{t('home.contact')}</ButtonLink>
          <ButtonLink look="secondary" icon="pin" to="/about#store">
            {t('home.location')}
          </ButtonLink>
        </Actions>
      </div>
      <Photos />
    </section>
  );
}

export function HomePage(): ReactNode {
  const { t } = useTranslation('storefront');
  const { featured, services } = useLoaderData<Home>();
  const { apps } = useSettings();
  const own = useOwnText();
  const more = (to: string, label: string): ReactNode => (
    <ButtonLink look="quiet" to={to}>
      {label}
      <Icon name="arrow" size={16} />
    </ButtonLink>
  );
  return (
    <Container>
      <Seo title={t('home.title')} description={own('lead') || t('home.lead')} path="/" />
      <ShopData />
      <Hero star={featured.at(-1)} />
      <div className={styles.below}>
        <Promises />
        {featured.length > 0 && (
          <Section title={t('home.featured')} action={more('/products', t('home.all'))}>
            <ProductGrid products={featured} />
          </Section>
        )}
        <Section title={t('home.seriesTitle')}>
          <Series />
        </Section>
        {services.length > 0 && (
          <Section title={t('home.servicesTitle')} action={more('/services', t('home.allServices'))}>
            <div className={styles.services}>
              <ServiceGrid services={services} />
            </div>
          </Section>
        )}
        <About />
        <Split>
          <AppCard app="shop" apkUrl={apps.shopApkUrl} instead="/products" />
          <AppCard
            app="scanner"
            apkUrl={apps.scannerApkUrl}
            instead={services.some(({ id }) => id === 1) ? '/service-schedule/1' : '/services'}
          />
        </Split>
      </div>
    </Container>
  );
}

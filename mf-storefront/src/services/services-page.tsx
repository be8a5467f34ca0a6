import type { Service } from '@rigshop/contracts/catalog';
import { useLoaderData, useTranslation, type LoaderFunctionArgs } from '@rigshop/shell-api';
import { api, load } from '@rigshop/shell-api/client';
import { Empty } from '@rigshop/ui/feedback';
import type { ReactNode } from 'react';
import { Section, Tiles } from '../page/blocks';
import { ShopPage } from '../page/shop-page';
import { ItemListData } from '../seo/seo';
import { ServiceGrid } from './service-card';
import styles from './services-page.module.css';
import { useServiceTexts } from './texts';

export function loader({ request }: LoaderFunctionArgs): Promise<Service[]> {
  return load(request, api('GET /services', { query: { limit: 200 } }));
}

export function Component(): ReactNode {
  const { t } = useTranslation('storefront');
  const { lead, none, why, reasons, process, steps } = useServiceTexts();
  const services = useLoaderData<Service[]>();
  return (
    <ShopPage title={t('service.title')} lead={lead} path="/services">
      <ItemListData items={services.map(({ id, name }) => [name, `/services/${id}`])} />
      <h2 className={styles.unseen}>{t('home.services')}</h2>
      {services.length > 0 ? (
        <ServiceGrid services={services} leading={1} />
      ) : (
        <Empty icon="tool" title={none[0]} text={none[1]} />
      )}
      <Section title={why}>
        <Tiles
          boxed
          tiles={[
            ['tool', ...reasons.technicians],
            ['clock', ...reasons.speed],
            ['shield', ...reasons.warranty],
            ['cash', ...reasons.pricing],
          ]}
        />
      </Section>
      <Section title={process}>
        <ol className={styles.steps}>
          {steps.map(([title, text]) => (
            <li key={title}>
              <h3>{title}</h3>
              <p>{text}</p>
            </li>
          ))}
        </ol>
      </Section>
    </ShopPage>
  );
}

import type { Service } from '@rigshop/contracts/catalog';
import { useLoaderData, useTranslation, type LoaderFunctionArgs } from '@rigshop/shell-api';
import { api, load } from '@rigshop/shell-api/client';
import { Empty } from '@rigshop/ui/feedback';
import type { ReactNode } from 'react';
import { Section, Tiles } from '../page/blocks';
import { usePeriods } from '../page/periods';
import { ShopPage } from '../page/shop-page';
import { ItemListData } from '../seo/seo';
import { ServiceGrid } from './service-card';
import styles from './services-page.module.css';
import { useServiceText } from './texts';

export function loader({ request }: LoaderFunctionArgs): Promise<Service[]> {
  return load(request, api('GET /services', { query: { limit: 200 } }));
}

export function Component(): ReactNode {
  const { t } = useTranslation('storefront');
  const serviceText = useServiceText();

  const [none, noneText] = serviceText('none');
  const services = useLoaderData<Service[]>();
  return (
    <ShopPage title={t('service.title')} lead={serviceText('lead')} path="/services">
      <ItemListData items={services.map(({ id, name }) => [name, `/services/${id}`])} />
      <h2 className={styles.unseen}>{t('home.services')}</h2>
      {services.length > 0 ? (
        <ServiceGrid services={services} leading={1} />
      ) : (
        <Empty icon="tool" title={none} text={noneText} />
      )}
      <Section title={serviceText('why')}>
        <Tiles
          boxed
          tiles={[
            ['tool', ...serviceText('reasons.technicians')],
            ['clock', ...serviceText('reasons.speed')],
            ['shield', ...serviceText('reasons.warranty', usePeriods())],
            ['cash', ...serviceText('reasons.pricing')],
          ]}
        />
      </Section>
      <Section title={serviceText('process')}>
        <ol className={styles.steps}>
          {serviceText('steps').map(([title, text]) => (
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

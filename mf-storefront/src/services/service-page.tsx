import type { Service } from '@rigshop/contracts/catalog';
import { useLoaderData, useSettings, useTranslation } from '@rigshop/shell-api';
import { bookingPath } from '@rigshop/ui/booking-path';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { useIsInCart } from '@rigshop/ui/cart-lines';
import { Badge } from '@rigshop/ui/feedback';
import { Panel, Prose } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { Checklist, Section, Tiles } from '../page/blocks';
import { Detail } from '../page/detail';
import { StructuredData } from '../seo/seo';
import { ServicePrice } from './service-card';
import { useServiceText } from './texts';

export { loadService as loader } from './load-service';

function Offer({ service }: { service: Service }): ReactNode {
  const { t } = useTranslation('storefront');
  const serviceText = useServiceText();
  const scheduled = useIsInCart('service', service.id);
  return (
    <>
      {service.shortDescription && <strong>{service.shortDescription}</strong>}
      <Prose>{service.description}</Prose>
      <Actions>
        <ServicePrice service={service} />
        {scheduled && <Badge tone="success">{serviceText('scheduled')}</Badge>}
      </Actions>
      <ButtonLink icon="calendar" to={bookingPath(service.id)}>
        {scheduled ? t('service.finish') : serviceText('schedule')}
      </ButtonLink>
      <ButtonLink look="secondary" to="/contact">
        {serviceText('ask')}
      </ButtonLink>
      <Panel title={serviceText('expect')}>
        <Checklist items={serviceText('expectations')} />
      </Panel>
    </>
  );
}

export function Component(): ReactNode {
  const { t } = useTranslation('storefront');
  const serviceText = useServiceText();
  const service = useLoaderData<Service>();
  const { id, name, description, imageUrl } = service;
  const { shop } = useSettings();
  const provider = { '@type': 'LocalBusiness', name: shop.name };
  return (
    <Detail
      title={name}
      description={description}
      path={`/services/${id}`}
      image={imageUrl}
      parent={[t('service.title'), '/services']}
      offer={<Offer service={service} />}
    >
      <StructuredData data={{ '@type': 'Service', name, description, provider }} />
      <Section title={serviceText('book')}>
        <Tiles
          boxed
          tiles={[
            ['bag', ...serviceText('ways.online')],
            ['phone', ...serviceText('ways.phone', shop)],
            ['calendar', ...serviceText('ways.appointment')],
            ['store', ...serviceText('ways.visit', shop)],
          ]}
        />
      </Section>
    </Detail>
  );
}

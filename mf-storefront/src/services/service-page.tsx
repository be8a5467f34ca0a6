import type { Service } from '@rigshop/contracts/catalog';
import { useLoaderData, useSettings, useTranslation } from '@rigshop/shell-api';
import { bookingPath } from '@rigshop/ui/booking-path';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { Badge } from '@rigshop/ui/feedback';
import { Icon } from '@rigshop/ui/icon';
import { Panel, Prose } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useIsInCart } from '../cart/put-in-cart';
import { Checklist, Section, Tiles } from '../page/blocks';
import { Detail } from '../page/detail';
import { StructuredData } from '../seo/seo';
import { ServicePrice } from './service-card';
import { useServiceTexts } from './texts';

export { loadService as loader } from './load-service';

function Offer({ service }: { service: Service }): ReactNode {
  const { t } = useTranslation('storefront');
  const texts = useServiceTexts();
  const scheduled = useIsInCart('service', service.id);
  return (
    <>
      {service.shortDescription && <strong>{service.shortDescription}</strong>}
      <Prose>{service.description}</Prose>
      <Actions>
        <ServicePrice service={service} />
        {scheduled && <Badge tone="success">{texts.scheduled}</Badge>}
      </Actions>
      <ButtonLink to={bookingPath(service.id)}>
        <Icon name="calendar" />
        {scheduled ? t('service.finish') : texts.schedule}
      </ButtonLink>
      <ButtonLink look="secondary" to="/contact">
        {texts.ask}
      </ButtonLink>
      <Panel title={texts.expect}>
        <Checklist items={texts.expectations} />
      </Panel>
    </>
  );
}

export function Component(): ReactNode {
  const { t } = useTranslation('storefront');
  const { book, ways } = useServiceTexts();
  const service = useLoaderData<Service>();
  const { id, name, description, imageUrl } = service;
  const provider = { '@type': 'LocalBusiness', name: useSettings().shop.name };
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
      <Section title={book}>
        <Tiles
          boxed
          tiles={[
            ['bag', ...ways.online],
            ['phone', ...ways.phone],
            ['calendar', ...ways.appointment],
            ['store', ...ways.visit],
          ]}
        />
      </Section>
    </Detail>
  );
}

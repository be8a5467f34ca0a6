import type { Service } from '@rigshop/contracts/catalog';
import { Link, useTranslation } from '@rigshop/shell-api';
import { Button, ButtonLink } from '@rigshop/ui/button';
import { useIsInCart } from '@rigshop/ui/cart-lines';
import { ProductImage } from '@rigshop/ui/product-image';
import type { ReactNode } from 'react';
import { Checklist } from '../page/blocks';
import { Amount } from '../products/price';
import price from '../products/price.module.css';
import card from '../products/product-card.module.css';
import styles from './service-card.module.css';

const BULLETS = 3;

export function sentences(text: string): string[] {
  return text.split(/(?<=[.!?])\s+/).filter(Boolean);
}

export function ServicePrice({ service }: { service: Service }): ReactNode {
  const { t } = useTranslation('storefront');
  return (
    <p className={price.price}>
      {t('service.from')} <Amount ron={service.price} />
    </p>
  );
}

function ServiceCard({ service, eager }: { service: Service; eager: boolean }): ReactNode {
  const { t } = useTranslation('storefront');
  const scheduled = useIsInCart('service', service.id);
  return (
    <li className={card.card}>
      <ProductImage src={service.imageUrl} eager={eager} />
      <div className={card.body}>
        <h3>
          <Link to={`/services/${service.id}`}>{service.name}</Link>
        </h3>
        <div className={card.summary}>
          <Checklist items={sentences(service.description).slice(0, BULLETS)} />
        </div>
        <ServicePrice service={service} />
        {scheduled ? (
          <Button icon="check" disabled>
            {t('service.scheduled')}
          </Button>
        ) : (
          <ButtonLink
            look="secondary"
            icon="calendar"
            to={`/service-schedule/${service.id}`}
            aria-label={t('service.scheduleOf', { name: service.name })}
          >
            {t('service.schedule')}
          </ButtonLink>
        )}
      </div>
    </li>
  );
}

export function ServiceGrid({ services, leading = 0 }: { services: Service[]; leading?: number }): ReactNode {
  return (
    <ul className={`${card.grid} ${styles.services}`}>
      {services.map((service, position) => (
        <ServiceCard key={service.id} service={service} eager={position < leading} />
      ))}
    </ul>
  );
}

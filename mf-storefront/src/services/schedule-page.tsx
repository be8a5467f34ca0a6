import type { Service } from '@rigshop/contracts/catalog';
import { useCart, useLoaderData, useNavigate, useParams, useTranslation } from '@rigshop/shell-api';
import { Button, ButtonLink } from '@rigshop/ui/button';
import { Prose } from '@rigshop/ui/layout';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { usePutInCart } from '../cart/put-in-cart';
import { Checklist } from '../page/blocks';
import { Detail } from '../page/detail';
import { sentences, ServicePrice } from './service-card';
import { useServiceText } from './texts';

export { loadService as loader } from './load-service';

/** Puts a service in the cart: on a button, or at once when the address is the quick order's. */
export function Component(): ReactNode {
  const { t } = useTranslation('storefront');
  const serviceText = useServiceText();
  const confirm = serviceText('confirm');
  const service = useLoaderData<Service>();
  const { id, name, imageUrl } = service;
  const navigate = useNavigate();
  const putInCart = usePutInCart();
  const ready = useCart(({ loaded }) => loaded);
  const isQuickOrder = useParams().id === undefined;

  function schedule(): void {
    if (putInCart({ id, type: 'service', name, price: 0, imageUrl }))
      void navigate('/cart', { replace: isQuickOrder });
  }
  const scheduleUnasked = useEffectEvent(schedule);
  useEffect(() => {
    if (isQuickOrder && ready) scheduleUnasked();
  }, [isQuickOrder, ready]);

  const offer = (
    <>
      <Checklist items={sentences(service.description)} />
      <ServicePrice service={service} />
      <Prose>{`${confirm[0]}? ${confirm[1]}`}</Prose>
      <Button onClick={schedule}>{serviceText('confirmButton')}</Button>
      <ButtonLink look="secondary" to="/services">
        {t('service.back')}
      </ButtonLink>
    </>
  );
  return (
    <Detail
      title={name}
      description={confirm[1]}
      path={`/service-schedule/${id}`}
      image={imageUrl}
      indexed={false}
      parent={[t('service.title'), '/services']}
      offer={offer}
    />
  );
}

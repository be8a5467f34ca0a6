import type { OrderRequest } from '@rigshop/contracts/orders';
import { ApiFailure, useNavigate, useTranslation, type LoaderFunctionArgs } from '@rigshop/shell-api';
import { api, load, send } from '@rigshop/shell-api/client';
import { Button, ButtonLink } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Page, Panel } from '@rigshop/ui/layout';
import { write } from '@rigshop/ui/queries';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { paymentPath } from '../payment/methods';

export const CHECKOUT_PATHS = ['/checkout', '/direct-checkout', '/simple-checkout'];

/** In a live shop these pages do not exist. */
export async function onlyInDemo({ request }: LoaderFunctionArgs): Promise<null> {
  const { demo } = await load(request, api('GET /payment-methods'));
  if (!demo) throw new Response(null, { status: 404 });
  return null;
}

export function CheckoutLinksPage(): ReactNode {
  const { t } = useTranslation('checkout');
  return (
    <Page title={t('demo.links')} lead={t('demo.linksText')} size="form">
      <Panel>
        {CHECKOUT_PATHS.map((path) => (
          <ButtonLink key={path} look="secondary" to={path}>
            {path}
          </ButtonLink>
        ))}
      </Panel>
    </Page>
  );
}

async function placeTestOrder(): Promise<{ id: string }> {
  const [cheapest] = await send(
    api('GET /products', { query: { inStock: true, sort: 'price-asc', limit: 1 } }),
  );
  if (!cheapest) throw new ApiFailure(409, { code: 'out_of_stock', message: 'Nothing is in stock' });
  const body: OrderRequest = {
    orderData: {
      fullName: 'PayPal Test',
      email: 'paypal-test@shop.example',
      phone: '0700000000',
      deliveryMethod: 'pickup',
      paymentMethod: 'paypal',
    },
    cartItems: [{ id: cheapest.id, type: 'product', quantity: 1 }],
  };
  return write(api('POST /orders', { body }));
}

export function PayPalTestPage(): ReactNode {
  const { t } = useTranslation('checkout');
  const navigate = useNavigate();
  const place = useMutation({
    mutationFn: placeTestOrder,
    onSuccess: ({ id }) => navigate(paymentPath(id, 'paypal')),
  });
  return (
    <Page title={t('demo.paypal')} lead={t('demo.paypalText')} size="form">
      <Failure error={place.error} />
      <Button disabled={place.isPending} onClick={() => place.mutate()}>
        {t('demo.place')}
      </Button>
    </Page>
  );
}

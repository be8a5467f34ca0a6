import type { Product } from '@rigshop/contracts/catalog';
import type { OrderRequest, PlacedOrder } from '@rigshop/contracts/orders';
import type { AvailableMethods } from '@rigshop/contracts/payments';
import {
  ApiFailure,
  getJson,
  load,
  sendJson,
  useNavigate,
  useTranslation,
  type LoaderFunctionArgs,
} from '@rigshop/shell-api';
import { Button, ButtonLink } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Page, Panel } from '@rigshop/ui/layout';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { paymentPath } from '../payment/methods';

export const CHECKOUT_PATHS = ['/checkout', '/direct-checkout', '/simple-checkout'];

/** In a live shop these pages do not exist. */
export async function onlyInDemo({ request }: LoaderFunctionArgs): Promise<null> {
  const { demo } = await load<AvailableMethods>(request, '/api/payment-methods');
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

async function placeTestOrder(): Promise<PlacedOrder> {
  const [cheapest] = await getJson<Product[]>('/api/products?inStock=true&sort=price-asc&limit=1');
  if (!cheapest) throw new ApiFailure(409, { code: 'out_of_stock', message: 'Nothing is in stock' });
  const request: OrderRequest = {
    orderData: {
      fullName: 'PayPal Test',
      email: 'paypal-test@shop.example',
      phone: '0700000000',
      deliveryMethod: 'pickup',
      paymentMethod: 'paypal',
    },
    cartItems: [{ id: cheapest.id, type: 'product', quantity: 1 }],
  };
  return sendJson('/api/orders', request);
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

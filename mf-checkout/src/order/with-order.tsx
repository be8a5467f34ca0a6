import type { OrderWithItems } from '@rigshop/contracts/orders';
import { isOnline } from '@rigshop/contracts/payment-providers';
import type { PaymentStatus } from '@rigshop/contracts/payments';
import { useParams, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { Failure, hasCode } from '@rigshop/ui/failure';
import { Empty, Loading } from '@rigshop/ui/feedback';
import { Page, Title } from '@rigshop/ui/layout';
import { queries, queryOf, useRead } from '@rigshop/ui/queries';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';

const REFRESH_MS = 5000;
const WAITING_MS = 1000;

export interface OrderView extends OrderWithItems {
  /** It is asked for only while an online payment matters, and the page works without it. */
  payment: { status: PaymentStatus | undefined; isLoading: boolean };
}

/** An order that a page can do without, such as one that fills in a form. */
export function useOptionalOrder(id: string | null | undefined): UseQueryResult<OrderWithItems> {
  return useRead(api('GET /orders/:orderId', { params: { orderId: id ?? '' } }), {
    enabled: !!id,
    refetchOnWindowFocus: false,
  });
}

/** The way back from an order that cannot be shown. */
type Back = 'home' | 'cart';

interface NoOrderProps {
  error: unknown;
  onRetry: () => unknown;
  back?: Back;
}

export function NoOrder({ error, onRetry, back = 'home' }: NoOrderProps): ReactNode {
  const { t } = useTranslation('checkout');
  const [path, label] = back === 'home' ? ['/', t('order.home')] : ['/cart', t('start.back')];
  if (!error) return <Loading />;
  if (hasCode(error, 'not_found')) {
    return (
      <Empty as="h1" icon="search" title={t('order.missing')} text={t('order.missingText')}>
        <Title>{t('order.missing')}</Title>
        <ButtonLink to={path}>{label}</ButtonLink>
      </Empty>
    );
  }
  return (
    <Page title={t('order.loadError')} size="narrow">
      <Failure error={error} onRetry={onRetry} failed={t('order.unloaded')} />
      <ButtonLink look="quiet" to={path}>
        {label}
      </ButtonLink>
    </Page>
  );
}

interface WithOrderProps {
  /** The page offers online payment, whichever method the order has now. */
  withCharges?: boolean;
  back?: Back;
  children: (view: OrderView) => ReactNode;
}

/** Loads the order that the address names and keeps it fresh, or shows why it cannot. */
export function WithOrder({ withCharges = false, back, children }: WithOrderProps): ReactNode {
  const [address] = useSearchParams();
  const params = { orderId: useParams().orderId ?? (address.get('orderId') || '0') };
  const readPayment = api('GET /payments/:orderId', { params });
  const { data, error, refetch } = useRead(api('GET /orders/:orderId', { params }), {
    refetchInterval({ state }) {
      if (!state.data) return false;
      const stillDue =
        queries.getQueryData<PaymentStatus>(queryOf(readPayment).queryKey)?.amountDue ?? Infinity;
      return stillDue < state.data.order.amountDue ? WAITING_MS : REFRESH_MS;
    },
  });
  const matters = !!data && data.order.amountDue > 0 && (withCharges || isOnline(data.order.paymentMethod));
  const payment = useRead(readPayment, {
    enabled: matters,
    refetchInterval: ({ state }) => (state.data?.state === 'checking' ? 2 * WAITING_MS : REFRESH_MS),
  });

  if (!data) return <NoOrder error={error} onRetry={refetch} back={back} />;
  return children({
    ...data,
    payment: { status: matters ? payment.data : undefined, isLoading: matters && !payment.isFetched },
  });
}

import type { OrderWithItems } from '@rigshop/contracts/orders';
import { getJson, useLanguage, useParams, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { ButtonLink } from '@rigshop/ui/button';
import { Failure, hasCode } from '@rigshop/ui/failure';
import { Empty, Loading } from '@rigshop/ui/feedback';
import { Page, Title } from '@rigshop/ui/layout';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

const REFRESH_MS = 5000;

/** Loads the order that the address names and keeps it fresh, or shows why it cannot. */
export function WithOrder({ children }: { children: (view: OrderWithItems) => ReactNode }): ReactNode {
  const { t } = useTranslation('checkout');
  const [address] = useSearchParams();
  const id = useParams().orderId ?? address.get('orderId') ?? '0';
  const { data, error, refetch } = useQuery({
    queryKey: ['order', id, useLanguage()],
    queryFn: () => getJson<OrderWithItems>(`/api/orders/${encodeURIComponent(id)}`),
    refetchInterval: ({ state }) => state.data !== undefined && REFRESH_MS,
  });

  if (data) return children(data);
  if (!error) return <Loading />;
  if (hasCode(error, 'not_found')) {
    return (
      <Empty as="h1" icon="search" title={t('order.missing')} text={t('order.missingText')}>
        <Title>{t('order.missing')}</Title>
        <ButtonLink to="/">{t('order.home')}</ButtonLink>
      </Empty>
    );
  }
  return (
    <Page title={t('order.number', { id })} size="narrow">
      <Failure error={error} onRetry={refetch} />
    </Page>
  );
}

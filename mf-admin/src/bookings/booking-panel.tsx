import type { AdminOrder, ServiceOrder } from '@rigshop/contracts/orders';
import { getJson, sendJson, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { lei } from '@rigshop/ui/lei';
import { useOrderTexts } from '@rigshop/ui/order-texts';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

function LicenseKey({ orderId }: { orderId: string }): ReactNode {
  const { t } = useTranslation('admin');
  const reveal = useMutation({
    mutationFn: () =>
      sendJson<{ licenseKey: string | null }>(`/api/admin/service-orders/${orderId}/license-key`),
    gcTime: 0,
  });
  if (reveal.data)
    return <Facts rows={[[t('bookings.licenseKey'), reveal.data.licenseKey ?? t('bookings.erased')]]} />;
  return (
    <>
      <Failure error={reveal.error} />
      <Actions>
        <Button look="secondary" disabled={reveal.isPending} onClick={() => reveal.mutate()}>
          {t('bookings.reveal')}
        </Button>
        <Hint>{t('bookings.audited')}</Hint>
      </Actions>
    </>
  );
}

export function BookingPanel({ order }: { order: AdminOrder }): ReactNode {
  const texts = useOrderTexts();
  const { data, error, refetch } = useQuery({
    queryKey: ['order', order.id, 'booking', useLanguage()],
    queryFn: () => getJson<{ order: ServiceOrder }>(`/api/service-orders/${order.id}`),
  });
  const booking = data?.order;
  return (
    <Panel title={booking?.serviceName ?? texts.service}>
      {!booking && (error ? <Failure error={error} onRetry={refetch} /> : <Loading />)}
      {booking && (
        <Facts
          rows={[[texts.pcPrice, booking.pcPrice !== null && lei(booking.pcPrice)]]}
          total={[texts.total, lei(order.total)]}
        />
      )}
      {booking?.hasLicenseKey && <LicenseKey orderId={order.id} />}
    </Panel>
  );
}

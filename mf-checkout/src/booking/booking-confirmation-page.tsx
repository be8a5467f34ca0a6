import type { ServiceOrder } from '@rigshop/contracts/orders';
import { formatDateTime } from '@rigshop/romania/dates';
import { getJson, useCart, useLanguage, useSettings, useTranslation } from '@rigshop/shell-api';
import { bookingPath } from '@rigshop/ui/booking-path';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { CancelOrder } from '@rigshop/ui/cancel-order';
import { Notice } from '@rigshop/ui/feedback';
import { Icon } from '@rigshop/ui/icon';
import { InvoicePanel } from '@rigshop/ui/invoice-panel';
import { Columns, Facts, Page, Panel } from '@rigshop/ui/layout';
import { lei } from '@rigshop/ui/lei';
import { useOpeningHours } from '@rigshop/ui/opening-hours';
import { OrderDetails, OrderStates } from '@rigshop/ui/order';
import { useOrderTexts } from '@rigshop/ui/order-texts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { AddBillingAddress } from '../order/add-billing-address';
import { AskForLink } from '../order/ask-for-link';
import { NoOrder, useOptionalOrder, WithOrder, type OrderView } from '../order/with-order';
import { OrderReturns, WithdrawLink } from '../withdrawal/order-returns';
import { savedBooking, unbookedServices } from './saved-booking';

/** What else waits to be booked, in the cart or in the order that this tab came from. */
function NextBookings(): ReactNode {
  const { t } = useTranslation('checkout');
  const inCart = useCart(({ items }) => items).filter(({ type }) => type === 'service');
  const [orderId] = useState(() => savedBooking.read().orderId);
  const source = useOptionalOrder(orderId).data;
  const ordered = source && source.order.status !== 'cancelled' ? unbookedServices(source.items) : [];
  const waiting = new Map([...inCart, ...ordered].map(({ id, name }) => [id, name]));
  const stillToPay =
    source?.order.payable && source.order.paymentMethod !== 'cash' && source.order.paymentState !== 'claimed';
  if (waiting.size === 0 && !stillToPay) return null;
  return (
    <Panel title={t('booking.next')}>
      <Actions>
        {[...waiting].map(([id, name], position) => (
          <ButtonLink key={id} look={position === 0 ? 'primary' : 'secondary'} to={bookingPath(id)}>
            <Icon name="calendar" />
            {t('booking.book', { name })}
          </ButtonLink>
        ))}
        {stillToPay && (
          <ButtonLink look="secondary" to={`/order-confirmation/${orderId}`}>
            {t('booking.payProducts', { id: orderId })}
          </ButtonLink>
        )}
      </Actions>
    </Panel>
  );
}

function Confirmation({ view }: { view: OrderView }): ReactNode {
  const { t } = useTranslation('checkout');
  const texts = useOrderTexts();
  const language = useLanguage();
  const { shop } = useSettings();
  const hours = useOpeningHours();
  const { order, readOnly } = view;
  const { data, error, refetch } = useQuery({
    queryKey: ['booking', order.id, order.fulfilmentState, language],
    queryFn: () => getJson<{ order: ServiceOrder }>(`/api/service-orders/${order.id}`),
    placeholderData: keepPreviousData,
  });
  if (!data) return <NoOrder error={error} onRetry={refetch} />;

  const { status, serviceName, pcPrice, hasLicenseKey } = data.order;
  const aside = (
    <>
      <Panel title={t('booking.where')}>
        <Facts rows={[[t('booking.address'), shop.address], [texts.phone, shop.phone], ...hours]} />
      </Panel>
      {order.amountPaid > 0 && <InvoicePanel order={order} />}
    </>
  );
  return (
    <Page
      above={<OrderStates order={order} />}
      title={t(`booking.status.${status}`)}
      lead={t('booking.number', { id: order.id })}
    >
      {status === 'scheduled' && <Notice tone="success">{t('booking.weCall')}</Notice>}
      <Columns aside={aside}>
        <NextBookings />
        <OrderReturns view={view} />
        <Panel title={t('booking.details')}>
          <Facts
            rows={[
              [texts.service, serviceName],
              [t('booking.requestedAt'), formatDateTime(order.createdAt, language)],
              [texts.pcPrice, pcPrice !== null && lei(pcPrice)],
              [t('booking.storedKey'), hasLicenseKey && t('booking.encrypted')],
              [texts.paid, order.amountPaid > 0 && lei(order.amountPaid)],
              [texts.refunded, order.amountRefunded > 0 && lei(order.amountRefunded)],
            ]}
          />
          <OrderDetails order={order} />
        </Panel>
        {readOnly && <AskForLink orderId={order.id} />}
        {!readOnly && status !== 'cancelled' && order.billingAddress === null && (
          <AddBillingAddress orderId={order.id} />
        )}
      </Columns>
      <Actions>
        <ButtonLink look="secondary" to="/services">
          {t('booking.services')}
        </ButtonLink>
        <ButtonLink look="secondary" to="/">
          {t('order.home')}
        </ButtonLink>
        <WithdrawLink view={view} />
        {order.cancellable && !readOnly && <CancelOrder order={order} />}
      </Actions>
    </Page>
  );
}

export function BookingConfirmationPage(): ReactNode {
  return <WithOrder>{(view) => <Confirmation view={view} />}</WithOrder>;
}

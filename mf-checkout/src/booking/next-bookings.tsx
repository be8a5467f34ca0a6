import { useCart, useTranslation } from '@rigshop/shell-api';
import { bookingPath } from '@rigshop/ui/booking-path';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { Panel } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { useOptionalOrder } from '../order/with-order';
import { savedBooking, unbookedServices } from './saved-booking';

/** What else waits to be booked, in the cart or in the order that this tab came from. */
export function NextBookings(): ReactNode {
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
          <ButtonLink
            key={id}
            look={position === 0 ? 'primary' : 'secondary'}
            icon="calendar"
            to={bookingPath(id)}
          >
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

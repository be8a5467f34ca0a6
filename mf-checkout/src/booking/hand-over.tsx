import type { OrderWithItems } from '@rigshop/contracts/orders';
import { useNavigate, useTranslation } from '@rigshop/shell-api';
import { bookingPath } from '@rigshop/ui/booking-path';
import { Actions, Button, ButtonLink } from '@rigshop/ui/button';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useEffect, useState, type ReactNode } from 'react';
import { savedBooking, unbookedServices } from './saved-booking';

const DELAY_MS = 3000;

/** The services that were in an order's cart. Right after checkout, and once nothing is left to pay, it moves on by itself. */
export function HandOver({
  view: { order, items },
  mayMoveOn,
}: {
  view: OrderWithItems;
  mayMoveOn: boolean;
}): ReactNode {
  const { t } = useTranslation('checkout');
  const navigate = useNavigate();
  const [isFresh, setFresh] = useState(() => {
    const { orderId, movesOn = false } = savedBooking.read();
    return movesOn && orderId === order.id;
  });
  const services = unbookedServices(items);
  const target = isFresh && mayMoveOn && services[0] && bookingPath(services[0].id, order.id);

  useEffect(() => {
    if (!target) return undefined;
    savedBooking.change({ movesOn: false });
    const timer = setTimeout(() => void navigate(target), DELAY_MS);
    return () => clearTimeout(timer);
  }, [target, navigate]);

  if (services.length === 0) return null;
  return (
    <Panel title={t('booking.pending')}>
      <div aria-live="polite">
        <Hint>{t(target ? 'booking.movingOn' : 'booking.pendingText')}</Hint>
      </div>
      <Actions>
        {services.map(({ id, name }) => (
          <ButtonLink key={id} look="secondary" icon="calendar" to={bookingPath(id, order.id)}>
            {t('booking.book', { name })}
          </ButtonLink>
        ))}
        {target && (
          <Button look="quiet" onClick={() => setFresh(false)}>
            {t('booking.stay')}
          </Button>
        )}
      </Actions>
    </Panel>
  );
}

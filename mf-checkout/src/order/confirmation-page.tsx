import type { Order, OrderWithItems } from '@rigshop/contracts/orders';
import { formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { bookingPath } from '@rigshop/ui/booking-path';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { CancelOrder } from '@rigshop/ui/cancel-order';
import { Notice } from '@rigshop/ui/feedback';
import { Icon } from '@rigshop/ui/icon';
import { InvoicePanel } from '@rigshop/ui/invoice-panel';
import { Columns, Page, Panel } from '@rigshop/ui/layout';
import { lei } from '@rigshop/ui/lei';
import { OrderDetails, OrderStates, OrderSummary } from '@rigshop/ui/order';
import type { ReactNode } from 'react';
import styles from './confirmation-page.module.css';
import { WithOrder } from './with-order';

function stepsDone({ fulfilmentState, paymentState, paymentMethod }: Order): number {
  if (fulfilmentState === 'delivered' || fulfilmentState === 'picked_up') return 3;
  if (fulfilmentState !== 'open') return 2;
  return paymentState === 'paid' || paymentMethod === 'cash' ? 1 : 0;
}

function Progress({ order }: { order: Order }): ReactNode {
  const { t } = useTranslation('checkout');
  const done = stepsDone(order);
  return (
    <Panel title={t('confirmation.next')}>
      <ol className={styles.steps}>
        {(['processing', 'preparation', order.deliveryMethod] as const).map((step, position) => (
          <li key={step} data-done={position < done} aria-current={position === done ? 'step' : undefined}>
            <span>{position < done ? <Icon name="check" size={16} /> : position + 1}</span>
            <strong>{t(`confirmation.${step}`)}</strong>
            <p>{t(`confirmation.${step}Text`)}</p>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function PaymentDue({ order }: { order: Order }): ReactNode {
  const { t } = useTranslation('checkout');
  if (order.amountDue === 0 || order.paymentMethod === 'cash') return null;
  const claimed = order.paymentState === 'claimed';
  return (
    <Notice tone={claimed ? 'info' : 'warning'}>
      {claimed ? t('confirmation.claimed') : t('confirmation.due', { amount: lei(order.amountDue) })}{' '}
      <Link to={`/bank-transfer/${order.id}`}>{t('confirmation.pay')}</Link>
    </Notice>
  );
}

/** Also the order's status page, where the link in its e-mails leads. */
function Confirmation({ order, items }: OrderWithItems): ReactNode {
  const { t } = useTranslation('checkout');
  const language = useLanguage();
  const cancelled = order.status === 'cancelled';
  const aside = (
    <>
      <Panel title={t('summary.title')}>
        <OrderSummary lines={items} totals={order} />
      </Panel>
      <InvoicePanel order={order} />
    </>
  );
  return (
    <Page
      above={<OrderStates order={order} />}
      title={t(cancelled ? 'confirmation.cancelled' : 'confirmation.title')}
      lead={`${t('order.number', { id: order.id })} · ${formatDateTime(order.createdAt, language)}`}
    >
      <PaymentDue order={order} />
      {items.map(
        ({ serviceId, name }) =>
          serviceId !== null &&
          !cancelled && (
            <Notice key={serviceId} tone="info">
              {name}: <Link to={bookingPath(serviceId)}>{t('confirmation.book')}</Link>
            </Notice>
          ),
      )}
      <Columns aside={aside}>
        {!cancelled && <Progress order={order} />}
        <Panel title={t('confirmation.details')}>
          <OrderDetails order={order} />
        </Panel>
      </Columns>
      <Actions>
        <ButtonLink to="/products">{t('order.shop')}</ButtonLink>
        <ButtonLink look="secondary" to="/">
          {t('order.home')}
        </ButtonLink>
        {order.cancellable && <CancelOrder orderId={order.id} />}
      </Actions>
    </Page>
  );
}

export function ConfirmationPage(): ReactNode {
  return <WithOrder>{(view) => <Confirmation {...view} />}</WithOrder>;
}

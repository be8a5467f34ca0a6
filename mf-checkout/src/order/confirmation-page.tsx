import type { OrderItem } from '@rigshop/contracts/orders';
import { isVoid } from '@rigshop/contracts/order-rules';
import { formatDateTime } from '@rigshop/romania/dates';
import { Link, Navigate, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { CancelOrder } from '@rigshop/ui/cancel-order';
import { Badge, Loading } from '@rigshop/ui/feedback';
import { InvoicePanel } from '@rigshop/ui/invoice-panel';
import { Columns, Hint, Page, Panel } from '@rigshop/ui/layout';
import { OrderDetails, OrderStates, OrderSummary } from '@rigshop/ui/order';
import type { ReactNode } from 'react';
import { HandOver } from '../booking/hand-over';
import { OrderReturns, WithdrawLink } from '../withdrawal/order-returns';
import { AddBillingAddress } from './add-billing-address';
import { AskForLink } from './ask-for-link';
import { Progress } from './progress';
import { paymentStateOf, orderMessageOf } from './order-message';
import { GoodsNotice } from './goods-notice';
import { OrderNotice } from './order-notice';
import { OrderParcels } from './order-parcels';
import { WithOrder, type OrderView } from './with-order';

function LineNote({ item: { refunded, serviceOrderId } }: { item: OrderItem }): ReactNode {
  const { t } = useTranslation('checkout');
  if (refunded > 0) return <Badge tone="info">{t('confirmation.refundedUnits', { units: refunded })}</Badge>;
  return (
    serviceOrderId && (
      <Hint>
        <Link to={`/service-confirmation/${serviceOrderId}`}>
          {t('booking.number', { id: serviceOrderId })}
        </Link>
      </Hint>
    )
  );
}

/** Also the order's status page, where the link in its e-mails leads. */
function Confirmation({ view }: { view: OrderView }): ReactNode {
  const { t } = useTranslation('checkout');
  const language = useLanguage();
  const { order, items, parcels, payment, readOnly } = view;
  const message = orderMessageOf(order, payment.status);
  const isOn = !isVoid(order) && message !== 'refunded' && message !== 'withdrawn';
  const isComing = !order.handedOverAt && !parcels.some(({ stage }) => stage === 'returning');
  const aside = (
    <>
      <Panel title={t('summary.title')}>
        <OrderSummary
          lines={items.map((item) => ({ ...item, note: <LineNote item={item} /> }))}
          totals={order}
        />
      </Panel>
      <InvoicePanel order={order} />
    </>
  );
  return (
    <Page
      above={<OrderStates order={{ ...order, paymentState: paymentStateOf(order, message) }} />}
      title={t(`confirmation.title.${message}`, t('confirmation.thanks'))}
      lead={`${t('order.number', { id: order.id })} · ${formatDateTime(order.createdAt, language)}`}
    >
      {payment.isLoading ? <Loading /> : <OrderNotice view={view} message={message} />}
      <GoodsNotice order={view.order} />
      <Columns aside={aside}>
        {isOn && <HandOver view={view} mayMoveOn={['paid', 'cash', 'claimed'].includes(message)} />}
        <OrderReturns view={view} />
        <OrderParcels view={view} />
        {isOn && isComing && <Progress order={order} />}
        {readOnly && <AskForLink orderId={order.id} />}
        {isOn && !readOnly && order.billingAddress === null && <AddBillingAddress orderId={order.id} />}
        <Panel title={t('confirmation.details')}>
          <OrderDetails order={order} />
        </Panel>
      </Columns>
      <Actions>
        <ButtonLink look="secondary" to="/products">
          {t('order.shop')}
        </ButtonLink>
        <ButtonLink look="secondary" to="/">
          {t('order.home')}
        </ButtonLink>
        <WithdrawLink view={view} />
        {order.cancellable && !readOnly && ['due', 'failed', 'cash', 'claimed'].includes(message) && (
          <CancelOrder order={order} />
        )}
      </Actions>
    </Page>
  );
}

export function ConfirmationPage(): ReactNode {
  return (
    <WithOrder>
      {(view) =>
        view.order.kind === 'service' ? (
          <Navigate to={`/service-confirmation/${view.order.id}`} replace />
        ) : (
          <Confirmation view={view} />
        )
      }
    </WithOrder>
  );
}

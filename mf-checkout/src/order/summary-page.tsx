import type { OrderWithItems } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { Notice } from '@rigshop/ui/feedback';
import { Facts, Page, Panel } from '@rigshop/ui/layout';
import { OrderStates, OrderSummary } from '@rigshop/ui/order';
import { useOrderText } from '@rigshop/ui/order-texts';
import type { ReactNode } from 'react';
import { WithOrder } from './with-order';

function Summary({ view: { order, items } }: { view: OrderWithItems }): ReactNode {
  const { t } = useTranslation('checkout');
  const orderText = useOrderText();
  return (
    <Page
      above={<OrderStates order={order} />}
      title={t('order.number', { id: order.id })}
      lead={t('overview.lead')}
      size="narrow"
    >
      <Panel title={t('summary.title')}>
        <OrderSummary lines={items} totals={order} />
      </Panel>
      <Panel>
        <Facts
          rows={[
            [
              orderText('delivery'),
              orderText(`handover.${order.express ? 'express' : order.deliveryMethod}`),
            ],
            [orderText('locker'), order.locker?.name],
            [orderText('shippingAddress'), order.shippingAddress],
          ]}
        />
      </Panel>
      <Notice tone="success">
        <strong>{t('overview.secure')}</strong> {t('overview.secureText')}
      </Notice>
      <Actions>
        <ButtonLink to={`/${order.payable ? 'payment-options' : 'order-confirmation'}/${order.id}`}>
          {t(order.payable ? 'confirmation.pay' : 'order.view')}
        </ButtonLink>
        <ButtonLink look="secondary" to="/checkout">
          {t('start.go')}
        </ButtonLink>
      </Actions>
    </Page>
  );
}

export function OrderSummaryPage(): ReactNode {
  return <WithOrder back="cart">{(view) => <Summary view={view} />}</WithOrder>;
}

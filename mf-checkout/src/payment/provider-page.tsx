import { Navigate, useParams, useTranslation } from '@rigshop/shell-api';
import { Actions } from '@rigshop/ui/button';
import { CancelOrder } from '@rigshop/ui/cancel-order';
import { Hint, Page, Panel } from '@rigshop/ui/layout';
import { OrderSummary } from '@rigshop/ui/order';
import type { ReactNode } from 'react';
import type { OrderView } from '../order/with-order';
import { paymentPath } from './methods';
import { PayOnline } from './pay-online';
import { EarlierPayments, OtherWays, useDeadline } from './payment-notices';
import { WithPayableOrder } from './with-payable-order';

type MethodWithPage = 'paypal' | 'googlepay' | 'revolutpay';

interface PaymentProps {
  view: OrderView;
  method: MethodWithPage;
  onCancelled?: () => Promise<void>;
  /** In place of the order's summary and the button that pays it. */
  children?: ReactNode;
}

export function ProviderPayment({ view, method, onCancelled, children }: PaymentProps): ReactNode {
  const { t } = useTranslation('checkout');
  const { order, items } = view;
  return (
    <Page
      title={t(`pay.title.${method}`)}
      lead={`${t('pay.lead', { id: order.id })} ${useDeadline(order)}`}
      size="narrow"
    >
      <EarlierPayments view={view} />
      {children ?? (
        <Panel title={t('summary.title')}>
          <OrderSummary lines={items} totals={order} />
          <PayOnline view={view} method={method} />
          <Hint>{t(`pay.about.${method}`)}</Hint>
        </Panel>
      )}
      <Actions>
        <OtherWays order={order} />
        {order.cancellable && <CancelOrder order={order} onCancelled={onCancelled} />}
      </Actions>
    </Page>
  );
}

export function ProviderPage({ method }: { method: MethodWithPage }): ReactNode {
  return (
    <WithPayableOrder online>{(view) => <ProviderPayment view={view} method={method} />}</WithPayableOrder>
  );
}

/** PayPal has had several addresses. They all lead to the one page. */
export function ToPayPal(): ReactNode {
  return <Navigate to={paymentPath(useParams().orderId ?? '', 'paypal')} replace />;
}

import type { Order, PaymentMethod } from '@rigshop/contracts/orders';
import { useNavigate, useSettings, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button, ButtonLink } from '@rigshop/ui/button';
import { CancelOrder } from '@rigshop/ui/cancel-order';
import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { Columns, Page, Panel } from '@rigshop/ui/layout';
import { OrderSummary } from '@rigshop/ui/order';
import { useRead, write } from '@rigshop/ui/queries';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { OrderView } from '../order/with-order';
import { MethodChoices, useMethodChoice } from './method-choices';
import { goesStraightToProvider, paymentPath } from './methods';
import { PayOnline } from './pay-online';
import { EarlierPayments, useDeadline } from './payment-notices';
import { WithPayableOrder } from './with-payable-order';

function SwitchTo({ order, method }: { order: Order; method: PaymentMethod }): ReactNode {
  const { t } = useTranslation('checkout');
  const navigate = useNavigate();
  const input = { params: { orderId: order.id }, body: { paymentMethod: method } };
  const choose = useMutation({
    mutationFn: () => write(api('POST /orders/:orderId/payment-method', input)),
    onSuccess: () => navigate(paymentPath(order.id, method)),
  });
  return (
    <>
      <Failure error={choose.error} />
      <Button disabled={choose.isPending} onClick={() => choose.mutate()}>
        {t('pay.continue')}
      </Button>
    </>
  );
}

/** As checkout asks it. Until the answer comes it may be chosen, and the shop checks it again. */
function useLockerTakesRamburs({ order: { locker, couponCode }, items }: OrderView): boolean {
  const cartItems = items.flatMap(({ productId: id, quantity }) => (id ? { id, quantity } : []));
  const body = { cartItems, deliveryMethod: 'locker', lockerId: locker?.id, couponCode } as const;
  const offer = useRead(api('POST /quotes', { body }), { enabled: !!locker }).data?.lockers;
  return !offer || !!offer.chosen?.takesRamburs;
}

function Options({ view }: { view: OrderView }): ReactNode {
  const { t } = useTranslation('checkout');
  const { order, items, payment } = view;
  const { payments } = useSettings();
  const [wanted, setWanted] = useState(order.paymentMethod);
  // No courier collects an advance.
  const takesCash = order.advanceDue === 0 || order.deliveryMethod === 'pickup';
  const { offered, chosen, isKnown } = useMethodChoice(wanted, takesCash);
  const lockerTakesRamburs = useLockerTakesRamburs(view);
  const summary = (
    <Panel title={t('summary.title')}>
      <OrderSummary lines={items} totals={order} />
    </Panel>
  );
  const proceed = goesStraightToProvider(chosen, payments) ? (
    <PayOnline view={view} method={chosen} />
  ) : (
    <SwitchTo key={chosen} order={order} method={chosen} />
  );

  return (
    <Page title={t('pay.options')} lead={`${t('pay.lead', { id: order.id })} ${useDeadline(order)}`}>
      <EarlierPayments view={view} />
      <Columns aside={summary}>
        <Panel title={t('payment.title')}>
          <MethodChoices
            {...{ chosen, lockerTakesRamburs }}
            offered={offered.filter((method) => method !== 'cash' || !order.paymentTerms)}
            onChoose={setWanted}
            deliveryMethod={order.deliveryMethod}
            aboveCashCeiling={order.cardOnlyAtCounter}
            inEuro={payment.status?.charges.paypal}
          />
          {isKnown ? proceed : <Loading />}
        </Panel>
      </Columns>
      <Actions>
        <ButtonLink look="secondary" to={`/order-confirmation/${order.id}`}>
          {t('order.view')}
        </ButtonLink>
        {order.cancellable && <CancelOrder order={order} />}
      </Actions>
    </Page>
  );
}

export function PaymentOptionsPage(): ReactNode {
  return <WithPayableOrder online>{(view) => <Options view={view} />}</WithPayableOrder>;
}

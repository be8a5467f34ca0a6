import type { OnlineMethod } from '@rigshop/contracts/orders';
import { ONLINE_METHODS } from '@rigshop/contracts/payment-providers';
import { useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { formatCharge } from '@rigshop/ui/charge';
import { Failure } from '@rigshop/ui/failure';
import { Loading, Notice } from '@rigshop/ui/feedback';
import type { ReactNode } from 'react';
import type { OrderView } from '../order/with-order';
import { useLatestStart, useStartPayment } from './start-payment';

/** The button that leads to a provider's page, with the sum that it will take. */
export function PayOnline({
  view: { order, payment },
  method,
}: {
  view: OrderView;
  method: OnlineMethod;
}): ReactNode {
  const { t } = useTranslation('checkout');
  const start = useStartPayment();
  const { isPending, error } = useLatestStart(order.id, method);
  const charge = payment.status?.charges[method];
  const noLink = t(method === 'paypal' ? 'pay.noPayPalLink' : 'pay.noLink');

  if (payment.isLoading) return <Loading />;
  if (!payment.status) return <Notice tone="danger">{t('pay.noLink')}</Notice>;
  if (!charge) return <Notice tone="warning">{t('pay.notOffered')}</Notice>;
  return (
    <>
      <Failure
        error={error}
        meanings={{ provider_unavailable: noLink, provider_refused: noLink, price_changed: t('pay.changed') }}
      />
      <Button
        disabled={isPending}
        onClick={() => start({ orderId: order.id, method, expectedCharge: charge.amount })}
      >
        {isPending
          ? t('pay.redirecting')
          : t('pay.with', { amount: formatCharge(charge), brand: ONLINE_METHODS[method].brand })}
      </Button>
    </>
  );
}

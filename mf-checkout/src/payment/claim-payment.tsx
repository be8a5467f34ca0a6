import type { Order } from '@rigshop/contracts/orders';
import { useNavigate, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { write } from '@rigshop/ui/queries';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';

interface ClaimProps {
  order: Order;
  method: 'banktransfer' | 'revolutpay';

  children: string;
}

/** Tells the shop that money was sent by hand. Only staff make the order paid. */
export function ClaimPayment({ order, method, children }: ClaimProps): ReactNode {
  const { t } = useTranslation('checkout');
  const navigate = useNavigate();
  const params = { orderId: order.id };
  const claim = useMutation({
    mutationFn: () =>
      method === 'banktransfer' && order.paymentMethod === method
        ? write(api('POST /orders/:orderId/notify-payment', { params }))
        : write(api('POST /orders/:orderId/mark-paid', { params, body: { paymentMethod: method } })),
    onSuccess: () => navigate(`/order-confirmation/${order.id}`),
  });
  return (
    <>
      <Failure error={claim.error} failed={t('pay.claimFailed')} />
      <Button disabled={claim.isPending} onClick={() => claim.mutate()}>
        {children}
      </Button>
    </>
  );
}

import type { Order } from '@rigshop/contracts/orders';
import { sendJson, useNavigate, useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';

interface ClaimProps {
  order: Order;
  method: 'banktransfer' | 'revolutpay';
  look?: 'primary' | 'secondary';
  children: string;
}

/** Tells the shop that money was sent by hand. Only staff make the order paid. */
export function ClaimPayment({ order, method, look, children }: ClaimProps): ReactNode {
  const { t } = useTranslation('checkout');
  const navigate = useNavigate();
  const queries = useQueryClient();
  const claim = useMutation({
    mutationFn: () =>
      method === 'banktransfer' && order.paymentMethod === method
        ? sendJson(`/api/orders/${order.id}/notify-payment`, { source: 'bank-transfer' })
        : sendJson(`/api/orders/${order.id}/mark-paid`, { paymentMethod: method }),
    async onSuccess() {
      await queries.invalidateQueries({ queryKey: ['order'] });
      await navigate(`/order-confirmation/${order.id}`);
    },
  });
  return (
    <>
      <Failure error={claim.error} failed={t('pay.claimFailed')} />
      <Button look={look} disabled={claim.isPending} onClick={() => claim.mutate()}>
        {children}
      </Button>
    </>
  );
}

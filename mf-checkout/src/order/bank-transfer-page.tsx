import type { Order } from '@rigshop/contracts/orders';
import { formatIban } from '@rigshop/romania/identifiers';
import { Navigate, sendJson, useNavigate, useSettings, useTranslation } from '@rigshop/shell-api';
import { Actions, Button, ButtonLink } from '@rigshop/ui/button';
import { CancelOrder } from '@rigshop/ui/cancel-order';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Page, Panel } from '@rigshop/ui/layout';
import { lei } from '@rigshop/ui/lei';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Copyable } from './copyable';
import { WithOrder } from './with-order';

function BankTransfer({ order }: { order: Order }): ReactNode {
  const { t } = useTranslation('checkout');
  const { bank } = useSettings();
  const navigate = useNavigate();
  const confirmation = `/order-confirmation/${order.id}`;
  const claim = useMutation({
    mutationFn: () => sendJson(`/api/orders/${order.id}/notify-payment`, { source: 'bank-transfer' }),
    onSuccess: () => navigate(confirmation),
  });
  if (order.amountDue === 0) return <Navigate to={confirmation} replace />;

  return (
    <Page title={t('transfer.title')} lead={t('transfer.lead', { id: order.id })} size="narrow">
      <Panel title={t('transfer.details')}>
        <Copyable
          name={t('transfer.amount')}
          shown={lei(order.amountDue)}
          value={order.amountDue.toFixed(2).replace('.', ',')}
        />
        <Copyable name={t('transfer.holder')} shown={bank.holder} />
        <Copyable name="IBAN" shown={formatIban(bank.iban)} value={bank.iban} />
        <Copyable name={t('transfer.reference')} shown={order.id} />
        <Copyable name={t('transfer.bank')} shown={bank.name} />
        <Copyable name="SWIFT" shown={bank.swift} />
      </Panel>
      <Notice tone="info">{t('transfer.timing')}</Notice>
      <Failure error={claim.error} />
      <Actions>
        <Button disabled={claim.isPending} onClick={() => claim.mutate()}>
          {t('transfer.done')}
        </Button>
        <ButtonLink look="secondary" to={confirmation}>
          {t('transfer.later')}
        </ButtonLink>
        {order.cancellable && <CancelOrder orderId={order.id} />}
      </Actions>
    </Page>
  );
}

export function BankTransferPage(): ReactNode {
  return <WithOrder>{({ order }) => <BankTransfer order={order} />}</WithOrder>;
}

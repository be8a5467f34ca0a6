import { lei } from '@rigshop/money';
import { formatIban } from '@rigshop/romania/identifiers';
import { Navigate, showToast, useSettings, useTranslation } from '@rigshop/shell-api';
import { Actions, Button, ButtonLink } from '@rigshop/ui/button';
import { CancelOrder } from '@rigshop/ui/cancel-order';
import { Notice } from '@rigshop/ui/feedback';
import { Page, Panel } from '@rigshop/ui/layout';
import { useCopy } from '@rigshop/ui/use-copy';
import type { ReactNode } from 'react';
import type { OrderView } from '../order/with-order';
import { ClaimPayment } from './claim-payment';
import { Copyable, plainAmount } from './copyable';
import { EarlierPayments, OtherWays, useDeadline } from './payment-notices';
import { WithPayableOrder } from './with-payable-order';

function BankTransfer({ view }: { view: OrderView }): ReactNode {
  const { order } = view;
  const { t } = useTranslation('checkout');
  const { bank } = useSettings();
  const { copy } = useCopy();
  const deadline = useDeadline(order);
  if (!bank.iban) return <Navigate to={`/payment-options/${order.id}`} replace />;

  const due = order.advanceDue || order.amountDue;
  const details = [
    { name: t('transfer.amount'), shown: lei(due), value: plainAmount(due) },
    { name: t('transfer.holder'), shown: bank.holder },
    { name: 'IBAN', shown: formatIban(bank.iban), value: bank.iban },
    { name: t('transfer.reference'), shown: order.id },
    { name: t('transfer.bank'), shown: bank.name },
    { name: 'SWIFT', shown: bank.swift },
  ].filter(({ shown }) => shown !== '');
  async function copyAll(): Promise<void> {
    if (await copy(details.map(({ name, shown }) => `${name}: ${shown}`).join('\n')))
      showToast(t('transfer.copied'));
  }

  return (
    <Page title={t('transfer.title')} lead={t('pay.lead', { id: order.id })} size="narrow">
      <EarlierPayments view={view} />
      <Panel title={t('transfer.details')}>
        {details.map((detail) => (
          <Copyable key={detail.name} {...detail} />
        ))}
        <Button look="secondary" icon="copy" onClick={() => void copyAll()}>
          {t('transfer.copyAll')}
        </Button>
      </Panel>
      <Notice tone="info">{`${t('transfer.timing')} ${deadline}`}</Notice>
      <ClaimPayment order={order} method="banktransfer">
        {t('transfer.done')}
      </ClaimPayment>
      <Actions>
        <OtherWays order={order} />
        <ButtonLink look="quiet" to={`/order-confirmation/${order.id}`}>
          {t('transfer.later')}
        </ButtonLink>
        {order.cancellable && <CancelOrder order={order} />}
      </Actions>
    </Page>
  );
}

export function BankTransferPage(): ReactNode {
  return <WithPayableOrder>{(view) => <BankTransfer view={view} />}</WithPayableOrder>;
}

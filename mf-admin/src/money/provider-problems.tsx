import { UNSURE_REFUND } from '@rigshop/contracts/payment-providers';
import type { Account } from '@rigshop/contracts/payments';
import { lei } from '@rigshop/money';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Notice } from '@rigshop/ui/feedback';
import { useOrderText } from '@rigshop/ui/order-texts';
import { useChange } from '@rigshop/ui/use-change';
import { useState, type ReactNode } from 'react';
import { ChangeButton } from '../forms/change-button';
import { ChangeForm } from '../forms/change-form';
import { IfMay } from '../session/if-may';
import { WayFields, type Way } from './refund-form';

const RETRY = 'POST /admin/payments/:orderId/refunds/:id/retry';

type Refund = Account['refunds'][number];

interface ByHandProps {
  params: { orderId: string; id: string };
  refund: Refund;
  onDone: () => void;
}

function ByHandForm({ params, refund, onDone }: ByHandProps): ReactNode {
  const { t } = useTranslation('admin');
  const mayBePaid = refund.failure === UNSURE_REFUND;
  const [way, setWay] = useState<Way>({
    method: mayBePaid && refund.method !== 'exchange' ? refund.method : 'banktransfer',
    reference: '',
  });
  const record = useChange(() => api(RETRY, { params, body: way }), t('refund.done'), onDone);
  return (
    <ChangeForm change={record} submit={t('refund.recordSent')}>
      {!mayBePaid && <Notice tone="warning">{t('refund.youSend', { amount: lei(refund.amount) })}</Notice>}
      <WayFields way={way} onChange={setWay} withProvider={false} />
    </ChangeForm>
  );
}

function UnsettledRefund({ orderId, refund }: { orderId: string; refund: Refund }): ReactNode {
  const { t } = useTranslation('admin');
  const about = { amount: lei(refund.amount), method: useOrderText()(`method.${refund.method}`) };
  const params = { orderId, id: refund.id };
  if (refund.state === 'pending') return <Notice tone="info">{t('refund.pending', about)}</Notice>;
  return (
    <>
      <Notice tone="danger">
        {refund.failure === UNSURE_REFUND
          ? t('refund.unsure', about)
          : `${t('refund.failed', about)} ${refund.failure ? `(${refund.failure})` : ''}`}
      </Notice>
      <IfMay call="POST /admin/payments/:orderId/refunds">
        <Actions>
          {refund.byProvider && (
            <ChangeButton
              look={refund.failure === UNSURE_REFUND ? 'secondary' : 'primary'}
              call={api(RETRY, { params, body: {} })}
              done={t('refund.retried')}
            >
              {t('refund.retry')}
            </ChangeButton>
          )}
          <DialogButton look={refund.byProvider ? 'secondary' : 'primary'} label={t('refund.sendByHand')}>
            {(close) => <ByHandForm params={params} refund={refund} onDone={close} />}
          </DialogButton>
        </Actions>
      </IfMay>
    </>
  );
}

function Alert({ orderId, alert }: { orderId: string; alert: Account['alerts'][number] }): ReactNode {
  const { t } = useTranslation('admin');
  const dismiss = api('POST /admin/payments/:orderId/alerts/:id/dismiss', {
    params: { orderId, id: alert.id },
  });
  return (
    <>
      <Notice tone="danger">
        <strong>{t(`flag.${alert.kind}`)}</strong> · {formatDateTime(alert.raisedAt, useLanguage())}
        <p>{alert.detail}</p>
      </Notice>
      <IfMay call="POST /admin/payments/:orderId/refunds">
        <Actions>
          <ChangeButton look="secondary" call={dismiss} done={t('order.updated')}>
            {t('payments.dismiss')}
          </ChangeButton>
        </Actions>
      </IfMay>
    </>
  );
}

/** What a provider has not finished, or has reported. */
export function ProviderProblems({
  orderId,
  account: { refunds, alerts },
}: {
  orderId: string;
  account: Account;
}): ReactNode {
  return (
    <>
      {alerts.map((alert) => (
        <Alert key={alert.id} orderId={orderId} alert={alert} />
      ))}
      {refunds.map(
        (refund) =>
          refund.state !== 'completed' && (
            <UnsettledRefund key={refund.id} orderId={orderId} refund={refund} />
          ),
      )}
    </>
  );
}

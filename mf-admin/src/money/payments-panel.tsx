import type { Account } from '@rigshop/contracts/payments';
import { lei } from '@rigshop/money';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { Actions } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { Loading, Notice } from '@rigshop/ui/feedback';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { useOrderText } from '@rigshop/ui/order-texts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { buttonLook, type OrderWork } from '../orders/order-work';
import { useLastError } from '../problems/use-last-error';
import { IfMay } from '../session/if-may';
import { Advance } from './advance-form';
import { Costs } from './costs';
import { Ledger } from './ledger';
import { PaymentForm } from './payment-form';
import { ProviderProblems } from './provider-problems';
import { ReductionForm } from './reduction-form';
import { RefundForm } from './refund-form';

function LastAttempt({ attempt }: { attempt: Account['lastAttempt'] }): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  const language = useLanguage();
  if (!attempt || attempt.state === 'paid' || attempt.state === 'closed') return null;
  const { method, state, failure, createdAt } = attempt;
  return (
    <Notice tone={state === 'capturing' || state === 'pending' ? 'warning' : 'neutral'}>
      {`${orderText(`method.${method}`)}, ${formatDateTime(createdAt, language)}: ${t(`attempt.${state}`)}`}{' '}
      {failure && `(${failure})`}
    </Notice>
  );
}

export type AccountQuery = UseQueryResult<Account>;

interface PaymentsProps {
  work: OrderWork;
  /** False while a job's price can still change, which paying it in full would end. */
  isDue?: boolean;
}

/** The figures come from the account, not from the order, which hears of a payment later. */
function Figures({ work, account, isDue = true }: PaymentsProps & { account: Account }): ReactNode {
  const { t } = useTranslation('admin');
  const { order, next } = work;
  const { received, refunded, refundsSent, refundsOwed, kept, outstanding, surplus } = account;
  const isOwed = outstanding > 0;
  const expected = Math.min(order.advanceDue || outstanding, outstanding);
  const refundLines = account.refundable.some(({ quantity }) => quantity > 0) && (
    <>
      <DialogButton label={t('refund.open')}>
        {(close) => <RefundForm work={work} account={account} of="lines" onDone={close} />}
      </DialogButton>
      <DialogButton label={t('reduction.open')}>
        {(close) => <ReductionForm work={work} account={account} onDone={close} />}
      </DialogButton>
    </>
  );

  return (
    <>
      <ProviderProblems orderId={order.id} account={account} />
      {isOwed && <LastAttempt attempt={account.lastAttempt} />}
      <Ledger orderId={order.id} sequence={account.sequence} fulfilment={order.fulfilmentState} />
      {account.refunds.map(
        ({ id, reduction, reason }) =>
          reduction > 0 && <Hint key={id}>{t('reduction.given', { amount: lei(reduction), reason })}</Hint>,
      )}
      <Facts
        rows={[
          [t('payments.received'), received > 0 && (isOwed || refunded > 0) && lei(received)],
          [t('payments.refunded'), refundsSent > 0 && lei(refundsSent)],
          [t('payments.unsent'), refundsOwed > 0 && lei(refundsOwed)],
          [t('payments.surplus'), surplus > 0 && lei(surplus)],
        ]}
        total={
          isOwed
            ? [t('payments.outstanding'), lei(outstanding)]
            : [t(refunded > 0 ? 'payments.kept' : 'payments.received'), lei(kept)]
        }
      />
      {isOwed && <Advance order={order} />}
      <IfMay call="POST /admin/orders/:orderId/payments">
        {isOwed && !isDue && (
          <Actions>
            <DialogButton look="small" label={t('job.payEarly')}>
              {(close) => (
                <>
                  <Notice tone="warning">{t('job.payEarlyText')}</Notice>
                  <PaymentForm orderId={order.id} account={account} expected={expected} onDone={close} />
                </>
              )}
            </DialogButton>
          </Actions>
        )}
        {isOwed && isDue && (
          // Each new sum starts a fresh form, with what is now outstanding and a new idempotency key.
          <PaymentForm
            key={order.advanceDue > 0 ? `${expected} ${account.likelyMethod}` : outstanding}
            expected={expected}
            orderId={order.id}
            account={account}
            look={buttonLook(next, 'payment')}
          />
        )}
        {isOwed && refundLines && <Actions>{refundLines}</Actions>}
        {!isOwed && (
          <Actions>
            {surplus > 0 && (
              <DialogButton look={buttonLook(next, 'surplus')} label={t('refund.surplus')}>
                {(close) => <RefundForm work={work} account={account} of="surplus" onDone={close} />}
              </DialogButton>
            )}
            {refundLines}
            <DialogButton look="quiet" label={t(received > 0 ? 'payments.another' : 'payments.late')}>
              {(close) => <PaymentForm orderId={order.id} account={account} onDone={close} />}
            </DialogButton>
          </Actions>
        )}
      </IfMay>
      <IfMay call="GET /admin/payments/:orderId/costs">
        <Costs orderId={order.id} sequence={account.sequence} />
      </IfMay>
    </>
  );
}

export function Payments({ money, ...props }: PaymentsProps & { money: AccountQuery }): ReactNode {
  const { t } = useTranslation('admin');
  const { data, refetch } = money;
  const error = useLastError(money);
  return (
    <Panel title={t('payments.title')}>
      {data && <Figures {...props} account={data} />}
      {!data && (error ? <Failure error={error} onRetry={refetch} /> : <Loading />)}
    </Panel>
  );
}

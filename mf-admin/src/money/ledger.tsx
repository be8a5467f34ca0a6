import type { FulfilmentState } from '@rigshop/contracts/orders';
import type { Payment } from '@rigshop/contracts/payments';
import { lei } from '@rigshop/money';
import { formatDateTime } from '@rigshop/romania/dates';
import { getPage, sendJson, useLanguage, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { formatCharge } from '@rigshop/ui/charge';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { TextField } from '@rigshop/ui/fields';
import { Hint, Prose } from '@rigshop/ui/layout';
import { useOrderTexts } from '@rigshop/ui/order-texts';
import { listQuery, Pager } from '@rigshop/ui/pager';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ChangeForm, isFilled } from '../forms/change-form';
import { useChange } from '../forms/use-change';
import { IfMay } from '../session/if-may';
import styles from './ledger.module.css';
import { useSeen } from './use-seen';

const PAGE_SIZE = 20;

interface RowProps {
  payment: Payment;
  /** Unknown while the order's service is away. */
  fulfilment?: FulfilmentState;
}

function CorrectionForm({ payment, fulfilment, onDone }: RowProps & { onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const { register, handleSubmit, formState } = useForm({ defaultValues: { reason: '' } });
  const correct = useChange({
    of: 'account',
    send: (body: { reason: string; expectedFulfilment?: FulfilmentState }) =>
      sendJson(`/api/admin/payments/${payment.orderId}/corrections`, { paymentId: payment.id, ...body }),
    done: t('ledger.corrected'),
    onDone,
  });
  const expectedFulfilment = useSeen(fulfilment, correct.error);
  return (
    <ChangeForm
      change={correct}
      onSubmit={handleSubmit(({ reason }) => correct.mutate({ reason, expectedFulfilment }))}
      submit={t('ledger.reverse')}
      look="danger"
    >
      <Prose>
        {t(payment.kind === 'refund' ? 'ledger.correctRefund' : 'ledger.correctReceipt', {
          amount: lei(Math.abs(payment.amount)),
        })}
      </Prose>
      <TextField
        label={t('ledger.reason')}
        maxLength={140}
        error={formState.errors.reason && t('required')}
        {...register('reason', { validate: isFilled })}
      />
    </ChangeForm>
  );
}

function Row({ payment, fulfilment }: RowProps): ReactNode {
  const { t } = useTranslation('admin');
  const { kind, method, amount, charge, reference, fiscalReceipt, recordedAt, recordedBy } = payment;
  const title = `${t(`ledger.${kind}`)} · ${useOrderTexts().method[method]}`;
  const details = [
    formatDateTime(recordedAt, useLanguage()),
    charge?.currency === 'EUR' && formatCharge(charge),
    fiscalReceipt && t('ledger.fiscalReceipt', { number: fiscalReceipt }),
    reference,
    recordedBy,
  ];
  return (
    <li>
      <div>
        <p>{title}</p>
        <Hint>{details.filter(Boolean).join(' · ')}</Hint>
      </div>
      <div>
        <strong>{lei(amount).replace('-', '−')}</strong>
        {payment.correctable && (
          <IfMay call="POST payments/:orderId/corrections">
            <DialogButton
              look="small"
              label={t('ledger.correct')}
              name={`${t('ledger.correct')}: ${title}, ${lei(amount)}`}
              title={t('ledger.correctTitle')}
            >
              {(close) => <CorrectionForm payment={payment} fulfilment={fulfilment} onDone={close} />}
            </DialogButton>
          </IfMay>
        )}
      </div>
    </li>
  );
}

/** Newest first. It is read again whenever the account's sequence moves. */
export function Ledger({
  orderId,
  sequence,
  fulfilment,
}: Pick<RowProps, 'fulfilment'> & { orderId: string; sequence: number }): ReactNode {
  const query = listQuery(useSearchParams()[0], PAGE_SIZE, []);
  const { data, error, refetch } = useQuery({
    queryKey: ['ledger', orderId, sequence, query],
    queryFn: () => getPage<Payment>(`/api/admin/orders/${orderId}/payments?${query}`),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <Failure error={error} onRetry={refetch} />
      {!!data?.rows.length && (
        <ul className={styles.ledger}>
          {data.rows.map((payment) => (
            <Row key={payment.id} payment={payment} fulfilment={fulfilment} />
          ))}
        </ul>
      )}
      <Pager total={data?.total ?? 0} pageSize={PAGE_SIZE} />
    </>
  );
}

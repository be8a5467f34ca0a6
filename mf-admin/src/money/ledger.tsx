import type { FulfilmentState } from '@rigshop/contracts/orders';
import type { Payment } from '@rigshop/contracts/payments';
import { lei } from '@rigshop/money';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { formatCharge } from '@rigshop/ui/charge';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { TextField } from '@rigshop/ui/fields';
import { Hint, Prose } from '@rigshop/ui/layout';
import { useOrderText } from '@rigshop/ui/order-texts';
import { listQuery, Pager } from '@rigshop/ui/pager';
import { usePage } from '@rigshop/ui/queries';
import { useChange } from '@rigshop/ui/use-change';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { useFields } from '../forms/use-fields';
import { IfMay } from '../session/if-may';
import styles from '../lists/rows.module.css';
import { useSeen } from './use-seen';

const PAGE_SIZE = 20;

interface RowProps {
  payment: Payment;
  /** Unknown while the order's service is away. */
  fulfilment?: FulfilmentState;
}

function CorrectionForm({ payment, fulfilment, onDone }: RowProps & { onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const form = useForm({ defaultValues: { reason: '' } });
  const { filled } = useFields(form);
  const { orderId, id: paymentId } = payment;
  const correct = useChange(
    (body: { reason: string; expectedFulfilment?: FulfilmentState }) =>
      api('POST /admin/payments/:orderId/corrections', { params: { orderId }, body: { paymentId, ...body } }),
    t('ledger.corrected'),
    onDone,
  );
  const expectedFulfilment = useSeen(fulfilment, correct.error);
  const mutate = form.handleSubmit(({ reason }) => correct.mutate({ reason, expectedFulfilment }));
  return (
    <ChangeForm change={{ ...correct, mutate }} submit={t('ledger.reverse')} look="danger">
      <Prose>
        {t(payment.kind === 'refund' ? 'ledger.correctRefund' : 'ledger.correctReceipt', {
          amount: lei(Math.abs(payment.amount)),
        })}
      </Prose>
      <TextField label={t('ledger.reason')} maxLength={140} {...filled('reason')} />
    </ChangeForm>
  );
}

function Row({ payment, fulfilment }: RowProps): ReactNode {
  const { t } = useTranslation('admin');
  const { kind, method, amount, charge, reference, fiscalReceipt, recordedAt, recordedBy } = payment;
  const title = `${t(`ledger.${kind}`)} · ${useOrderText()(`method.${method}`)}`;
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
      <div className={styles.buttons}>
        <strong>{lei(amount).replace('-', '−')}</strong>
        {payment.correctable && (
          <IfMay call="POST /admin/payments/:orderId/corrections">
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
  const { data, error, refetch } = usePage(
    api('GET /admin/orders/:orderId/payments', { params: { orderId }, query }),
    { follows: sequence, placeholderData: keepPreviousData, refetchInterval: false },
  );
  return (
    <>
      <Failure error={error} onRetry={refetch} />
      {!!data?.rows.length && (
        <ul className={styles.rows}>
          {data.rows.map((payment) => (
            <Row key={payment.id} payment={payment} fulfilment={fulfilment} />
          ))}
        </ul>
      )}
      <Pager total={data?.total ?? 0} pageSize={PAGE_SIZE} />
    </>
  );
}

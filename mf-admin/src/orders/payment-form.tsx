import type { AdminOrder } from '@rigshop/contracts/orders';
import type { ReceiptMethod } from '@rigshop/contracts/payments';
import { formatAmount, formatLei, parseLei, toRon, type Bani } from '@rigshop/money';
import { sendJson, showToast, useTranslation } from '@rigshop/shell-api';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Fields, SelectField, StackedForm, TextField } from '@rigshop/ui/fields';
import { useOrderTexts } from '@rigshop/ui/order-texts';
import { randomKey } from '@rigshop/ui/random-key';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';

interface Typed {
  amount: string;
  method: ReceiptMethod;
  reference: string;
}

export function PaymentForm({ order, outstanding }: { order: AdminOrder; outstanding: Bani }): ReactNode {
  const { t } = useTranslation('admin');
  const methods = useOrderTexts().method;
  const queries = useQueryClient();
  const [idempotencyKey] = useState(randomKey);
  const method = order.paymentMethod === 'cash' && order.cardOnlyAtCounter ? 'card' : order.paymentMethod;
  const { register, handleSubmit, control, formState } = useForm<Typed>({
    defaultValues: { amount: outstanding > 0 ? formatAmount(outstanding) : '', method, reference: '' },
  });
  const excess = (parseLei(useWatch({ control, name: 'amount' })) ?? 0) - outstanding;
  const record = useMutation({
    mutationFn: (typed: Typed) =>
      sendJson(
        `/api/admin/orders/${order.id}/payments`,
        { ...typed, amount: toRon(parseLei(typed.amount) ?? 0) },
        { idempotencyKey },
      ),
    onSuccess() {
      showToast(t('payments.recorded'));
      return queries.invalidateQueries({ queryKey: ['ledger'] });
    },
  });

  return (
    <StackedForm onSubmit={(event) => void handleSubmit((typed) => record.mutate(typed))(event)}>
      <Fields>
        <TextField
          label={t('payments.amount')}
          inputMode="decimal"
          error={formState.errors.amount && t('payments.invalidAmount')}
          {...register('amount', { validate: (amount) => !!parseLei(amount) })}
        />
        <SelectField label={t('payments.method')} {...register('method')}>
          {Object.entries(methods).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </SelectField>
        <TextField wide label={t('payments.reference')} maxLength={140} {...register('reference')} />
      </Fields>
      {excess > 0 && <Notice tone="warning">{t('payments.tooMuch', { amount: formatLei(excess) })}</Notice>}
      <Failure error={record.error} />
      <Actions>
        <Button
          type="submit"
          look={order.nextSteps.some((step) => step !== 'cancelled') ? 'secondary' : 'primary'}
          disabled={record.isPending}
        >
          {t('payments.record')}
        </Button>
      </Actions>
    </StackedForm>
  );
}

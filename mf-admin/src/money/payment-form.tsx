import type { AdminOrder, ReceiptMethod } from '@rigshop/contracts/orders';
import { formatAmount, formatLei, parseLei, toRon, type Bani } from '@rigshop/money';
import { sendJson, useTranslation } from '@rigshop/shell-api';
import { Notice } from '@rigshop/ui/feedback';
import { Fields, SelectField, TextField } from '@rigshop/ui/fields';
import { useOrderTexts } from '@rigshop/ui/order-texts';
import { randomKey } from '@rigshop/ui/random-key';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { ChangeForm, isFilled } from '../forms/change-form';
import { useChange } from '../forms/use-change';

interface Typed {
  amount: string;
  method: ReceiptMethod;
  reference: string;
  fiscalReceipt: string;
}

function likelyMethod({ paymentMethod, cardOnlyAtCounter }: AdminOrder): ReceiptMethod {
  if (paymentMethod === 'cash') return cardOnlyAtCounter ? 'card' : 'cash';
  // What a provider takes is recorded by itself, so money entered by hand came another way.
  return paymentMethod === 'revolutpay' ? paymentMethod : 'banktransfer';
}

interface PaymentFormProps {
  order: AdminOrder;
  outstanding: Bani;
  look?: 'primary' | 'secondary';
  onDone?: () => void;
}

export function PaymentForm({ order, outstanding, look, onDone }: PaymentFormProps): ReactNode {
  const { t } = useTranslation('admin');
  const methods = useOrderTexts().method;
  const [idempotencyKey] = useState(randomKey);
  const { register, handleSubmit, control, formState } = useForm<Typed>({
    defaultValues: {
      amount: outstanding > 0 ? formatAmount(outstanding) : '',
      method: likelyMethod(order),
      reference: '',
      fiscalReceipt: '',
    },
  });
  const [amount, method] = useWatch({ control, name: ['amount', 'method'] });
  const excess = (parseLei(amount) ?? 0) - outstanding;
  // Cash for a delivery comes from the courier, and passes no cash register.
  const atCounter = method === 'card' || (method === 'cash' && order.deliveryMethod === 'pickup');
  const record = useChange({
    of: 'account',
    send: (typed: Typed) =>
      sendJson(
        `/api/admin/orders/${order.id}/payments`,
        {
          ...typed,
          amount: toRon(parseLei(typed.amount) ?? 0),
          expectedOutstanding: toRon(outstanding),
          fiscalReceipt: atCounter ? typed.fiscalReceipt : '',
        },
        { idempotencyKey },
      ),
    done: t('payments.recorded'),
    onDone,
  });

  return (
    <ChangeForm
      change={record}
      onSubmit={handleSubmit((typed) => record.mutate(typed))}
      submit={t('payments.record')}
      look={look}
      meanings={{ cash_ceiling_exceeded: t('payments.aboveCeiling') }}
    >
      <Fields>
        <TextField
          label={t('payments.amount')}
          inputMode="decimal"
          maxLength={20}
          error={formState.errors.amount && t('invalidAmount')}
          {...register('amount', { validate: (typed) => !!parseLei(typed) })}
        />
        <SelectField label={t('payments.method')} {...register('method')}>
          {Object.entries(methods).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </SelectField>
        {atCounter && (
          <TextField
            label={t('payments.fiscalReceipt')}
            maxLength={40}
            autoComplete="off"
            error={formState.errors.fiscalReceipt && t('payments.needsReceipt')}
            {...register('fiscalReceipt', { validate: isFilled })}
          />
        )}
        <TextField
          wide={!atCounter}
          label={t('payments.reference')}
          maxLength={140}
          {...register('reference')}
        />
      </Fields>
      {excess > 0 && <Notice tone="warning">{t('payments.tooMuch', { amount: formatLei(excess) })}</Notice>}
    </ChangeForm>
  );
}

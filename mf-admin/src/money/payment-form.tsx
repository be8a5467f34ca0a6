import type { HandMethod } from '@rigshop/contracts/orders';
import type { Account } from '@rigshop/contracts/payments';
import { formatAmount, formatLei, minus, parseLei, toBani, toRon } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Notice } from '@rigshop/ui/feedback';
import { Fields, SelectField, TextField } from '@rigshop/ui/fields';
import { useOrderText } from '@rigshop/ui/order-texts';
import { randomKey } from '@rigshop/ui/random-key';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { isFilled } from '../forms/use-fields';

interface Typed {
  amount: string;
  method: HandMethod;
  reference: string;
  fiscalReceipt: string;
}

interface PaymentFormProps {
  orderId: string;
  account: Account;
  /** The sum that it starts with, when that is not all that is outstanding. */
  expected?: number;
  look?: 'primary' | 'secondary';
  onDone?: () => void;
}

export function PaymentForm({ orderId, account, expected, look, onDone }: PaymentFormProps): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  const outstanding = toBani(account.outstanding);
  const [idempotencyKey] = useState(randomKey);
  const start: Typed = {
    amount: outstanding > 0 ? formatAmount(toBani(expected ?? account.outstanding)) : '',
    method: account.likelyMethod,
    reference: '',
    fiscalReceipt: '',
  };
  const record = useChangeForm(
    start,
    (typed) =>
      api('POST /admin/orders/:orderId/payments', {
        params: { orderId },
        body: {
          ...typed,
          amount: toRon(parseLei(typed.amount) ?? 0),
          expectedOutstanding: toRon(outstanding),
          fiscalReceipt: account.tillMethods.includes(typed.method) ? typed.fiscalReceipt : '',
        },
        idempotencyKey,
      }),
    t('payments.recorded'),
    onDone,
  );
  const { form, field, amount: amountField } = record;
  const [amount, method] = useWatch({ control: form.control, name: ['amount', 'method'] });
  const excess = minus(parseLei(amount) ?? 0, outstanding);
  const atCounter = account.tillMethods.includes(method);

  return (
    <ChangeForm
      change={record}
      submit={t('payments.record')}
      look={look}
      meanings={{ cash_ceiling_exceeded: t('payments.aboveCeiling') }}
    >
      <Fields>
        <TextField label={t('payments.amount')} {...amountField('amount', (typed) => !!parseLei(typed))} />
        <SelectField
          label={t('payments.method')}
          {...field('method')}
          options={Object.entries(orderText('method')).filter(([each]) => each !== 'exchange')}
        />
        {atCounter && (
          <TextField
            label={t('payments.fiscalReceipt')}
            maxLength={40}
            autoComplete="off"
            {...field('fiscalReceipt', isFilled, t('payments.needsReceipt'))}
          />
        )}
        <TextField
          wide={!atCounter}
          label={t('payments.reference')}
          maxLength={140}
          {...field('reference')}
        />
      </Fields>
      {excess > 0 && <Notice tone="warning">{t('payments.tooMuch', { amount: formatLei(excess) })}</Notice>}
    </ChangeForm>
  );
}

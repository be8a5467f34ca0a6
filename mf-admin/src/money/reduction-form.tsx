import type { Account, NewRefund } from '@rigshop/contracts/payments';
import { lei, parseLei, toRon } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Fields, SelectField, TextField } from '@rigshop/ui/fields';
import { Prose } from '@rigshop/ui/layout';
import { useOrderText } from '@rigshop/ui/order-texts';
import { useRead } from '@rigshop/ui/queries';
import { randomKey } from '@rigshop/ui/random-key';
import { useChange } from '@rigshop/ui/use-change';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { isAmount, useFields } from '../forms/use-fields';
import { ReadState } from '../lists/read-state';
import type { OrderWork } from '../orders/order-work';
import { WayFields, WhoSends, type Way } from './refund-form';
import { useSeen } from './use-seen';

interface Props {
  work: OrderWork;
  account: Account;
  onDone: () => void;
}

/** Money back with no goods back. */
export function ReductionForm({ work, account, onDone }: Props): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  const [idempotencyKey] = useState(randomKey);
  const [chosenWay, setWay] = useState<Way>();
  const form = useForm({ defaultValues: { amount: '', line: '', reason: '' } });
  const { field, filled } = useFields(form);
  const [typed, chosenLine] = useWatch({ control: form.control, name: ['amount', 'line'] });
  const amount = isAmount(typed) ? toRon(parseLei(typed) ?? 0) : 0;
  const line = account.refundable.find((each) => String(each.line) === chosenLine)?.line;
  const params = { orderId: work.order.id };
  const preview = useRead(
    api('POST /admin/payments/:orderId/refund-previews', {
      params,
      body: { amount: amount || undefined, line, method: chosenWay?.method },
    }),
    { follows: account.sequence, placeholderData: keepPreviousData, refetchInterval: false, gcTime: 0 },
  );
  const way = chosenWay ?? { method: preview.data?.suggestedMethod ?? undefined, reference: '' };
  const refund = useChange(
    (rest: Pick<NewRefund, 'reason' | 'expectedRefunds' | 'expectedFulfilment'>) =>
      api('POST /admin/payments/:orderId/refunds', {
        params,
        body: { amount, line, ...way, ...rest },
        idempotencyKey,
      }),
    t('refund.done'),
    onDone,
  );
  const seen = useSeen(
    { expectedRefunds: account.refunds.length, expectedFulfilment: work.order.fulfilmentState },
    refund.error,
  );

  if (!preview.data) return <ReadState query={preview} />;
  const { mostReduction, suggestedMethod, offDebt } = preview.data;
  const isOnlyOffDebt = offDebt > 0 && preview.data.amount === 0;
  const most = t('reduction.most', { amount: lei(mostReduction) });
  const isAllowed = amount <= mostReduction;
  return (
    <ChangeForm
      change={{ ...refund, mutate: form.handleSubmit(({ reason }) => refund.mutate({ reason, ...seen })) }}
      submit={
        isOnlyOffDebt
          ? t('refund.lowerDebt')
          : t('refund.submit', { amount: lei(offDebt > 0 ? preview.data.amount : amount) })
      }
      disabled={preview.isPlaceholderData || !isAllowed}
    >
      <Prose>{`${t('reduction.lead')} ${most}.`}</Prose>
      <Fields>
        <TextField
          label={t('reduction.amount')}
          inputMode="decimal"
          maxLength={20}
          {...field('amount', (text) => isAmount(text) && !!parseLei(text), t('invalidAmount'))}
          {...(!isAllowed && { error: most })}
        />
        <SelectField
          label={t('reduction.line')}
          {...field('line')}
          options={account.refundable.map((each) => [
            String(each.line),
            work.items.find((item) => item.line === each.line)?.name ?? orderText('delivery'),
          ])}
        >
          <option value="">{t('reduction.wholeOrder')}</option>
        </SelectField>
        <TextField wide label={t('reduction.reason')} maxLength={140} {...filled('reason')} />
      </Fields>
      {!isOnlyOffDebt && (
        <WayFields way={way} onChange={setWay} withProvider={!suggestedMethod || !way.method} />
      )}
      {isAllowed && <WhoSends {...preview.data} />}
    </ChangeForm>
  );
}

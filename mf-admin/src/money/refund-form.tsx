import type { AdminReturn, ReceiptMethod } from '@rigshop/contracts/orders';
import type { Account, NewRefund } from '@rigshop/contracts/payments';
import { formatLei, lei, toBani, toRon, type Bani } from '@rigshop/money';
import { formatIban } from '@rigshop/romania/identifiers';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Notice } from '@rigshop/ui/feedback';
import { Fields, SelectField, TextField } from '@rigshop/ui/fields';
import { Facts } from '@rigshop/ui/layout';
import { useOrderText } from '@rigshop/ui/order-texts';
import { randomKey } from '@rigshop/ui/random-key';
import { pickedUnits, UnitPicker } from '@rigshop/ui/unit-picker';
import { useState, type ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { Options } from '../forms/options';
import { useChange } from '../forms/use-change';
import type { OrderWork } from '../orders/next-action';
import { pickedForReturn, refundAmount, type Picked } from './refund-plan';
import { useSeen } from './use-seen';

const BY_HAND = ['banktransfer', 'cash', 'card', 'revolutpay', 'paypal'] as const;

/** With no method, the money goes back the way that it came. */
export interface Way {
  method?: ReceiptMethod;
  reference: string;
}

export function WayFields({
  way,
  onChange,
  withProvider,
}: {
  way: Way;
  onChange: (way: Way) => void;
  withProvider: boolean;
}): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  return (
    <Fields>
      <SelectField
        label={t('refund.way')}
        value={way.method ?? ''}
        onChange={({ target }) =>
          onChange({ ...way, method: BY_HAND.find((method) => method === target.value) })
        }
      >
        {withProvider && <option value="">{t('refund.byProvider')}</option>}
        <Options
          of={BY_HAND.map((method) => [
            method,
            t('refund.byHand', { method: orderText(`method.${method}`) }),
          ])}
        />
      </SelectField>
      <TextField
        label={t('payments.reference')}
        maxLength={140}
        value={way.reference}
        onChange={({ target }) => onChange({ ...way, reference: target.value })}
      />
    </Fields>
  );
}

function firstWay({ order }: OrderWork, { providerBalance }: Account): Way {
  if (providerBalance > 0) return { reference: '' };
  const atCounter = order.paymentMethod === 'cash' && !order.refundsByTransfer;
  if (atCounter) return { method: order.cardOnlyAtCounter ? 'card' : 'cash', reference: '' };
  return { method: 'banktransfer', reference: '' };
}

function WhatHappens({ amount, byProvider }: { amount: Bani; byProvider: Bani }): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <>
      {byProvider > 0 && (
        <Notice tone="info">{t('refund.providerSends', { amount: formatLei(byProvider) })}</Notice>
      )}
      {amount > byProvider && (
        <Notice tone="warning">{t('refund.youSend', { amount: formatLei(amount - byProvider) })}</Notice>
      )}
    </>
  );
}

interface RefundProps {
  work: OrderWork;
  account: Account;
  /** Lines at the price paid, or what is held and not owed. */
  of: 'lines' | 'surplus';
  ending?: AdminReturn;
  onDone: () => void;
}

export function RefundForm({ work, account, of, ending, onDone }: RefundProps): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  const [idempotencyKey] = useState(randomKey);
  const [way, setWay] = useState(() => firstWay(work, account));
  const [picked, setPicked] = useState<Picked>(() =>
    ending ? pickedForReturn(account.refundable, ending.lines) : {},
  );
  const lines = account.refundable
    .filter(({ quantity }) => quantity > 0)
    .map(({ line, quantity }) => ({
      line,
      name: work.items.find((item) => item.line === line)?.name ?? orderText('delivery'),
      most: quantity,
      quantity: Math.min(picked[line] ?? 0, quantity),
    }));
  const amount = of === 'surplus' ? toBani(account.surplus) : refundAmount(account.refundable, picked);
  const refund = useChange(
    (seen: Pick<NewRefund, 'expectedRefunds' | 'expectedFulfilment'>) =>
      api('POST /admin/payments/:orderId/refunds', {
        params: { orderId: work.order.id },
        body: {
          ...(of === 'surplus' ? { surplus: true } : { lines: pickedUnits(lines) }),
          ...way,
          ...seen,
          returnId: ending?.id,
          expectedAmount: toRon(amount),
        },
        idempotencyKey,
      }),
    t('refund.done'),
    onDone,
  );
  const seen = useSeen(
    { expectedRefunds: account.refunds.length, expectedFulfilment: work.order.fulfilmentState },
    refund.error,
  );

  return (
    <ChangeForm
      change={refund}
      onSubmit={() => refund.mutate(seen)}
      submit={t('refund.submit', { amount: formatLei(amount) })}
      disabled={of === 'lines' && pickedUnits(lines).length === 0}
    >
      {of === 'lines' && (
        <UnitPicker
          label={t('units')}
          lines={lines}
          onChange={(line, quantity) => setPicked({ ...picked, [line]: quantity })}
        />
      )}
      <Facts
        rows={[
          [t('refund.earlier'), account.refunded > 0 && lei(account.refunded)],
          ['IBAN', ending?.iban && formatIban(ending.iban)],
        ]}
        total={[t('refund.amount'), formatLei(amount)]}
      />
      {ending?.ibanUnconfirmed && <Notice tone="warning">{t('returns.ibanUnconfirmed')}</Notice>}
      <WayFields way={way} onChange={setWay} withProvider={account.providerBalance > 0 || !way.method} />
      <WhatHappens
        amount={amount}
        byProvider={way.method ? 0 : Math.min(amount, toBani(account.providerBalance))}
      />
    </ChangeForm>
  );
}

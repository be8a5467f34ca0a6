import type { AdminReturn, HandMethod } from '@rigshop/contracts/orders';
import { ONLINE_METHOD_NAMES, ONLINE_METHODS, providerOf } from '@rigshop/contracts/payment-providers';
import type { Account, NewRefund, RefundPreview } from '@rigshop/contracts/payments';
import { lei } from '@rigshop/money';
import { formatIban } from '@rigshop/romania/identifiers';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Notice } from '@rigshop/ui/feedback';
import { Fields, SelectField, TextField } from '@rigshop/ui/fields';
import { Facts } from '@rigshop/ui/layout';
import { useOrderText } from '@rigshop/ui/order-texts';
import { useRead } from '@rigshop/ui/queries';
import { randomKey } from '@rigshop/ui/random-key';
import { pickedUnits, UnitPicker } from '@rigshop/ui/unit-picker';
import { useChange } from '@rigshop/ui/use-change';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { ReadState } from '../lists/read-state';
import type { OrderWork } from '../orders/order-work';
import { useSeen } from './use-seen';

/** Staff can also send money from a provider's own site. A wallet such as Google Pay has none. */
const AT_PROVIDERS = ONLINE_METHOD_NAMES.filter(
  (method) => ONLINE_METHODS[method].brand === providerOf(method).name,
);
const BY_HAND: HandMethod[] = ['banktransfer', 'cash', 'card', ...AT_PROVIDERS];

/** With no method, the money goes back the way that it came. */
export interface Way {
  method?: HandMethod;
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
        options={BY_HAND.map((method) => [
          method,
          t('refund.byHand', { method: orderText(`method.${method}`) }),
        ])}
      >
        {withProvider && <option value="">{t('refund.byProvider')}</option>}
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

export function WhoSends({
  byProvider,
  byHand,
  offDebt,
}: Pick<RefundPreview, 'byProvider' | 'byHand' | 'offDebt'>): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <>
      {offDebt > 0 && <Notice tone="info">{t('refund.offDebt', { amount: lei(offDebt) })}</Notice>}
      {byProvider > 0 && (
        <Notice tone="info">{t('refund.providerSends', { amount: lei(byProvider) })}</Notice>
      )}
      {byHand > 0 && <Notice tone="warning">{t('refund.youSend', { amount: lei(byHand) })}</Notice>}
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
  const [chosenWay, setWay] = useState<Way>();
  const [picked, setPicked] = useState<NewRefund['lines']>();
  const params = { orderId: work.order.id };
  const draft = { surplus: of === 'surplus', returnId: ending?.id };
  const preview = useRead(
    api('POST /admin/payments/:orderId/refund-previews', {
      params,
      body: { ...draft, lines: picked, method: chosenWay?.method },
    }),
    { follows: account.sequence, placeholderData: keepPreviousData, refetchInterval: false, gcTime: 0 },
  );
  const { amount = 0, offDebt = 0, suggestedMethod } = preview.data ?? {};
  const isOnlyOffDebt = offDebt > 0 && amount === 0;
  const way = chosenWay ?? { method: suggestedMethod ?? undefined, reference: '' };
  // What was just picked shows at once, and its sum follows.
  const lines = (preview.data?.lines ?? []).map(({ line, quantity, left }) => ({
    line,
    name: work.items.find((item) => item.line === line)?.name ?? orderText('delivery'),
    most: left,
    quantity: picked ? Math.min(picked.find((each) => each.line === line)?.quantity ?? 0, left) : quantity,
  }));
  const refund = useChange(
    (seen: Pick<NewRefund, 'expectedRefunds' | 'expectedFulfilment'>) =>
      api('POST /admin/payments/:orderId/refunds', {
        params,
        body: { ...draft, lines: pickedUnits(lines), ...way, ...seen, expectedAmount: amount },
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
  return (
    <ChangeForm
      change={{ ...refund, mutate: () => refund.mutate(seen) }}
      submit={isOnlyOffDebt ? t('refund.lowerDebt') : t('refund.submit', { amount: lei(amount) })}
      disabled={preview.isPlaceholderData || (of === 'lines' && pickedUnits(lines).length === 0)}
    >
      {of === 'lines' && (
        <UnitPicker
          label={t('units')}
          lines={lines}
          onChange={(line, quantity) =>
            setPicked(pickedUnits(lines.map((each) => (each.line === line ? { ...each, quantity } : each))))
          }
        />
      )}
      <Facts
        rows={[
          [t('refund.earlier'), account.refunded > 0 && lei(account.refunded)],
          ['IBAN', ending?.iban && formatIban(ending.iban)],
        ]}
        total={[t('refund.amount'), lei(amount)]}
      />
      {ending?.ibanUnconfirmed && <Notice tone="warning">{t('returns.ibanUnconfirmed')}</Notice>}
      {!isOnlyOffDebt && (
        <WayFields way={way} onChange={setWay} withProvider={!suggestedMethod || !way.method} />
      )}
      <WhoSends {...preview.data} />
    </ChangeForm>
  );
}

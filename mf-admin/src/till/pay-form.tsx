import { formatLei, minus, parseLei, plus, toBani, toRon, type Bani } from '@rigshop/money';
import { isRomanianTaxNumber } from '@rigshop/romania/tax-numbers';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Facts } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { isAmount, isFilled, useFields } from '../forms/use-fields';
import { serialsLacking, toItems, totalOf } from './basket';
import { useTillText } from './texts';
import { TillForm } from './till-form';
import type { Sale, Till, TypedInvoice } from './till-store';
import styles from './till.module.css';

/** The largest banknote. More change than that is a slip of the finger, or a barcode in the wrong field. */
const MAX_CHANGE = toBani(500);

interface PayProps {
  till: Till;
  /** By card alone, or in cash with perhaps a part by card. */
  by: 'cash' | 'card';
  selling: UseMutationResult<void, Error, Sale>;
}

function toInvoice({
  asCompany,
  company,
  fullName,
  billingAddress,
  email,
  phone,
}: TypedInvoice): Sale['invoice'] {
  return { billingAddress, email: email.trim(), phone, ...(asCompany ? { company } : { fullName }) };
}

/** The shop's own total, which knows today's prices, the clerk's limit and reverse charge. */
function useTotal({ basket, waiting, invoice }: Till): {
  total?: Bani;
  isCardOnly: boolean;
  failure: ReactNode;
} {
  const cui =
    invoice?.asCompany && isRomanianTaxNumber(invoice.company.cui, invoice.billingAddress)
      ? invoice.company.cui
      : null;
  const body = {
    items: toItems(basket.lines),
    deliveryMethod: 'pickup',
    asCompany: !!invoice?.asCompany,
    cui,
  } as const;
  const isReady = waiting.length === 0 && basket.lines.length > 0;
  const { data, error, refetch } = useRead(api('POST /admin/order-previews', { body }), {
    enabled: isReady,
    gcTime: 0,
  });
  return {
    total: isReady && data ? toBani(data.total) : undefined,
    isCardOnly: !!data?.aboveCashCeiling,
    failure: <Failure error={error} onRetry={refetch} />,
  };
}

export function SaleFailure({ error }: { error: unknown }): ReactNode {
  const t = useTillText();
  return (
    <Failure
      error={error}
      meanings={{ idempotency_key_reused: t('sentBefore'), order_cancelled: t('wasCancelled') }}
    />
  );
}

export function PayForm({ till, by, selling }: PayProps): ReactNode {
  const t = useTillText();
  const { t: admin } = useTranslation('admin');
  const { basket, invoice, priceReason } = till;
  const { total, isCardOnly, failure } = useTotal(till);
  const form = useForm({ defaultValues: { tendered: '', card: '', fiscalReceipt: '' } });
  const { field } = useFields(form);
  const typed = useWatch({ control: form.control });
  const card = by === 'card' ? (total ?? 0) : (parseLei(typed.card ?? '') ?? 0);
  const cash = minus(total ?? 0, card);
  const change = minus(parseLei(typed.tendered ?? '') ?? cash, cash);

  const lacking = basket.lines.find((line) => serialsLacking(line) > 0);
  const obstacle =
    ((basket.problems.length > 0 || basket.choices) && t('lookFirst')) ||
    (lacking && t('needsSerial', { name: lacking.name })) ||
    (isCardOnly && cash > 0 && t('cardOnly'));
  const checkCard = (text: string): boolean | string =>
    !isFilled(text) || (isAmount(text) && (cash >= 0 || t('cardAbove')));
  function checkTendered(text: string): boolean | string {
    if (!isFilled(text) || !isAmount(text)) return !isFilled(text);
    if (change < 0) return t('short', { amount: formatLei(minus(0, change)) });
    return change < MAX_CHANGE || t('tooMuch');
  }
  const submit = form.handleSubmit(({ fiscalReceipt }) =>
    selling.mutate({
      items: toItems(basket.lines),
      priceReason,
      invoice: invoice && toInvoice(invoice),
      expectedTotal: toRon(total ?? 0),
      card: toRon(card),
      tendered: toRon(plus(cash, change)),
      fiscalReceipt,
    }),
  );

  return (
    <TillForm
      submit={t('finish')}
      onSubmit={submit}
      disabled={total === undefined || !!obstacle || selling.isPending}
    >
      <p className={styles.figure}>
        <span>{t('total')}</span> {total === undefined ? '…' : formatLei(total)}
      </p>
      {total !== undefined && total !== totalOf(basket.lines) && (
        <Notice tone="warning">{t('otherTotal')}</Notice>
      )}
      {by === 'cash' && (
        <>
          <TextField
            label={t('tendered')}
            inputMode="decimal"
            maxLength={20}
            placeholder={t('exact')}
            {...field('tendered', checkTendered, admin('invalidAmount'))}
          />
          <TextField
            label={t('cardPart')}
            inputMode="decimal"
            maxLength={20}
            {...field('card', checkCard, admin('invalidAmount'))}
          />
        </>
      )}
      <TextField label={t('fiscalReceipt')} maxLength={40} {...field('fiscalReceipt')} />
      {by === 'cash' && total !== undefined && cash >= 0 && (
        <Facts
          rows={[[t('inCash'), card > 0 && formatLei(cash)]]}
          total={change < 0 ? [t('lacking'), formatLei(minus(0, change))] : [t('change'), formatLei(change)]}
        />
      )}
      {obstacle && <Notice tone="danger">{obstacle}</Notice>}
      {failure}
      <SaleFailure error={selling.error} />
    </TillForm>
  );
}

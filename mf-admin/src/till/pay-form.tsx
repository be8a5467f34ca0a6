import { formatAmount, formatLei, minus, toBani, toRon, type Bani } from '@rigshop/money';
import { isRomanianTaxNumber } from '@rigshop/romania/tax-numbers';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Facts } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { UseMutationResult } from '@tanstack/react-query';
import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { serialsLacking, toItems, totalOf } from './basket';
import { isBarcode, tenderOf } from './tender';
import { useTillText } from './texts';
import { TillForm } from './till-form';
import type { Sale, Till, TypedInvoice } from './till-store';
import styles from './till.module.css';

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
function useTotal(
  { basket, waiting, invoice }: Till,
  refusal: unknown,
): {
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
  useEffect(() => {
    if (refusal) void refetch();
  }, [refusal, refetch]);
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
  const { total, isCardOnly, failure } = useTotal(till, selling.error);
  const [typed, setTyped] = useState({ tendered: '', card: '', fiscalReceipt: '' });
  const [wasTried, setTried] = useState(false);
  const due = total ?? 0;
  const { card, cash, tendered, change, fault } = tenderOf(
    due,
    by === 'card' ? { tendered: '', card: formatAmount(due) } : typed,
  );
  const missing = formatLei(minus(0, change));

  // A late scan lands in the field that has the focus, and its Enter would finish the sale without that product.
  const isScanned = isBarcode(typed.fiscalReceipt);

  const lacking = basket.lines.find((line) => serialsLacking(line) > 0);
  const obstacle =
    ((basket.problems.length > 0 || basket.choices) && t('lookFirst')) ||
    (lacking && t('needsSerial', { name: lacking.name })) ||
    (isCardOnly && cash > 0 && t('cardOnly')) ||
    (isScanned && t('scannedLate'));
  const faults = {
    unreadable: admin('invalidAmount'),
    cardAbove: t('cardAbove'),
    short: t('short', { amount: missing }),
    tooMuch: t('tooMuch'),
  };
  const field = (name: keyof typeof typed): Omit<ComponentProps<typeof TextField>, 'label'> => ({
    value: typed[name],
    onChange: ({ target }) => setTyped({ ...typed, [name]: target.value }),
    maxLength: 40,
    error: wasTried && fault?.field === name ? faults[fault.kind] : undefined,
  });
  function submit(): void {
    setTried(true);
    if (fault) return;
    selling.mutate({
      items: toItems(basket.lines),
      priceReason,
      invoice: invoice && toInvoice(invoice),
      expectedTotal: toRon(due),
      card: toRon(card),
      tendered: toRon(tendered),
      fiscalReceipt: typed.fiscalReceipt,
    });
  }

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
            placeholder={t('exact')}
            {...field('tendered')}
          />
          <TextField label={t('cardPart')} inputMode="decimal" {...field('card')} />
        </>
      )}
      <TextField label={t('fiscalReceipt')} {...field('fiscalReceipt')} />
      {by === 'cash' && total !== undefined && cash >= 0 && (
        <Facts
          rows={[[t('inCash'), card > 0 && formatLei(cash)]]}
          total={change < 0 ? [t('lacking'), missing] : [t('change'), formatLei(change)]}
        />
      )}
      {obstacle && <Notice tone="danger">{obstacle}</Notice>}
      {failure}
      <SaleFailure error={selling.error} />
    </TillForm>
  );
}

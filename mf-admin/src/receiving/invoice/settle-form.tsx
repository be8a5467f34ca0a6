import type { CreditOutcome, IncomingInvoice, IncomingLine } from '@rigshop/contracts/catalog';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { SelectField, TextArea } from '@rigshop/ui/fields';
import { usePage } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ChangeForm } from '../../forms/change-form';
import { useChangeForm } from '../../forms/use-change-form';
import { parseSerials } from '../../orders/serials';
import { useInvoiceText } from './texts';

const RECEIPTS_OFFERED = 50;

interface SettleProps {
  invoice: IncomingInvoice;
  line: IncomingLine;
  onDone: () => void;
}

/** An invoice does not say whether a negative line is goods or money, so nothing is chosen at first. */
export function SettleForm({ invoice: { id, supplierId }, line: { line }, onDone }: SettleProps): ReactNode {
  const [t, language] = [useInvoiceText(), useLanguage()];
  const receipts = usePage(
    api('GET /admin/goods-receipts', {
      query: { supplierId: supplierId ?? undefined, limit: RECEIPTS_OFFERED },
    }),
    { enabled: supplierId !== null },
  );
  const change = useChangeForm(
    { outcome: '', receiptId: '', serials: '' },
    ({ outcome, receiptId, serials }) =>
      api('POST /admin/incoming-invoices/:id/credits', {
        params: { id },
        body: {
          receiptId: Number(receiptId) || undefined,
          lines: [{ line, outcome: outcome as CreditOutcome, serials: parseSerials(serials) }],
        },
      }),
    t('settle.done'),
    onDone,
  );
  const outcome = useWatch({ control: change.form.control, name: 'outcome' });
  const offered = (receipts.data?.rows ?? [])
    .filter(({ reversalNumber }) => !reversalNumber)
    .map((receipt): [string, string] => [
      String(receipt.id),
      [receipt.number, receipt.documentNumber, formatDate(receipt.receivedAt, language)]
        .filter(Boolean)
        .join(' · '),
    ]);
  return (
    <ChangeForm
      change={change}
      submit={t('settle.label')}
      meanings={{ invoice_unmatched: t('settle.unmatched') }}
    >
      <SelectField label={t('settle.outcome')} options={t('outcomes')} {...change.filled('outcome')}>
        <option value="">{t('settle.choose')}</option>
      </SelectField>
      {(outcome === 'returned' || outcome === 'reduction') && (
        <SelectField label={t('settle.receipt')} options={offered} {...change.form.register('receiptId')}>
          <option value="">{t('settle.corrected')}</option>
        </SelectField>
      )}
      {outcome === 'returned' && (
        <TextArea label={t('settle.serials')} rows={3} {...change.form.register('serials')} />
      )}
    </ChangeForm>
  );
}

import type { CashBook, NewCashEntry } from '@rigshop/contracts/payments';
import { formatAmount, parseLei, toBani, toRon } from '@rigshop/money';
import { api } from '@rigshop/shell-api/client';
import { TextField } from '@rigshop/ui/fields';
import { Prose } from '@rigshop/ui/layout';
import { randomKey } from '@rigshop/ui/random-key';
import { useState, type ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { isAmount } from '../forms/use-fields';
import { useCashText } from './texts';

export const ronIn = (typed: string): number => toRon(parseLei(typed) ?? 0);

export function OpeningForm({ book, onDone }: { book: CashBook; onDone?: () => void }): ReactNode {
  const t = useCashText();
  const change = useChangeForm(
    { opening: book.startedOn ? formatAmount(toBani(book.opening)) : '' },
    ({ opening }) => api('PUT /admin/cash-book/opening', { body: { opening: ronIn(opening) } }),
    t('saved'),
    onDone,
  );
  return (
    <ChangeForm change={change} submit={t('start')}>
      {!book.startedOn && <Prose>{t('startText')}</Prose>}
      <TextField label={t('openingField')} {...change.amount('opening')} />
    </ChangeForm>
  );
}

export function EntryForm({
  direction,
  day,
  onDone,
}: Pick<NewCashEntry, 'direction' | 'day'> & { onDone: () => void }): ReactNode {
  const t = useCashText();
  const [idempotencyKey] = useState(randomKey);
  const change = useChangeForm(
    { amount: '', document: '', explanation: '' },
    (typed) =>
      api('POST /admin/cash-entries', {
        body: { ...typed, amount: ronIn(typed.amount), direction, day },
        idempotencyKey,
      }),
    t('saved'),
    onDone,
  );
  return (
    <ChangeForm change={change} submit={t('record')}>
      <Prose>{t(`addText.${direction}`)}</Prose>
      <TextField
        label={t('amount')}
        {...change.amount('amount', (typed) => isAmount(typed) && ronIn(typed) > 0)}
      />
      <TextField label={t('document')} maxLength={60} {...change.filled('document')} />
      <TextField label={t('explanation')} maxLength={140} {...change.filled('explanation')} />
    </ChangeForm>
  );
}

export function CancelForm({ id, onDone }: { id: string; onDone: () => void }): ReactNode {
  const t = useCashText();
  const change = useChangeForm(
    { reason: '' },
    (body) => api('POST /admin/cash-entries/:id/cancellation', { params: { id }, body }),
    t('saved'),
    onDone,
  );
  return (
    <ChangeForm change={change} submit={t('cancelTitle')} look="danger">
      <Prose>{t('cancelText')}</Prose>
      <TextField label={t('reason')} maxLength={140} {...change.filled('reason')} />
    </ChangeForm>
  );
}

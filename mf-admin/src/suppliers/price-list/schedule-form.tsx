import type { PriceListState, Supplier } from '@rigshop/contracts/catalog';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Notice } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ChangeForm } from '../../forms/change-form';
import { useChangeForm } from '../../forms/use-change-form';
import { isFilled } from '../../forms/use-fields';
import { useListText } from './texts';

interface ScheduleFormProps {
  supplier: Supplier;
  state: PriceListState;
  onDone: () => void;
}

export function ScheduleForm({
  supplier: { id, freshHours },
  state: { host, everyHours },
  onDone,
}: ScheduleFormProps): ReactNode {
  const [t, { t: admin }] = [useListText(), useTranslation('admin')];
  const change = useChangeForm(
    { address: '', hours: String(everyHours ?? 6) },
    ({ address, hours }) =>
      api('PUT /admin/suppliers/:id/price-list/schedule', {
        params: { id },
        body: { address: address.trim() || undefined, everyHours: Number(hours) },
      }),
    admin('saved'),
    onDone,
  );
  const hours = Number(useWatch({ control: change.form.control, name: 'hours' }));
  const isAddress = (typed: string): boolean =>
    isFilled(typed) ? /^\s*https?:\/\//i.test(typed) && URL.canParse(typed) : host !== null;
  return (
    <ChangeForm change={change} submit={admin('save')}>
      <TextField
        label={host ? t('newAddress', { host }) : t('address')}
        inputMode="url"
        maxLength={2000}
        autoComplete="off"
        spellCheck={false}
        {...change.field('address', isAddress, t('invalidAddress'))}
      />
      <Hint>{t('addressHint')}</Hint>
      <TextField label={t('hours')} {...change.whole('hours', 1, 168)} />
      {hours >= freshHours && <Notice tone="warning">{t('tooSeldom', { hours: freshHours })}</Notice>}
    </ChangeForm>
  );
}

import type { UnitView } from '@rigshop/contracts/catalog';
import { useNavigate, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Checkbox, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { ReadState } from '../lists/read-state';
import { serialPath } from './serial-link';
import { useText } from './texts';

interface FormProps {
  unit: UnitView;
  onDone: () => void;
}

export function CorrectSerialForm({ unit: { id, serial }, onDone }: FormProps): ReactNode {
  const [t, { t: admin }, navigate] = [useText(), useTranslation('admin'), useNavigate()];
  const save = useChangeForm(
    { serial },
    (body) => api('PATCH /admin/units/:id', { params: { id }, body }),
    admin('saved'),
    (corrected) => {
      onDone();
      return navigate(serialPath(corrected.serial), { replace: true });
    },
  );
  return (
    <ChangeForm change={save} submit={admin('save')}>
      <TextField label={t('serial')} maxLength={60} autoComplete="off" {...save.filled('serial')} />
    </ChangeForm>
  );
}

function WriteOffFields({
  unit: { id, state },
  isCounted,
  onDone,
}: FormProps & { isCounted: boolean }): ReactNode {
  const t = useText();
  const writeOff = useChangeForm(
    { fromStock: isCounted, note: '' },
    (body) => api('POST /admin/units/:id/write-off', { params: { id }, body }),
    t('writtenOff'),
    onDone,
  );
  return (
    <ChangeForm change={writeOff} submit={t('writeOff')} look="danger">
      {state === 'on_shelf' && (
        <>
          <Checkbox label={t('fromStock')} {...writeOff.form.register('fromStock')} />
          <Hint>{t('fromStockHint')}</Hint>
        </>
      )}
      <TextField label={t('note')} maxLength={200} {...writeOff.field('note')} />
    </ChangeForm>
  );
}

/** With more serials than units, the stock has most likely lost this one already. */
export function WriteOffForm(props: FormProps): ReactNode {
  const query = useRead(api('GET /admin/units/count', { query: { productId: props.unit.productId } }), {
    gcTime: 0,
  });
  if (!query.data) return <ReadState query={query} />;
  const { units, serials } = query.data;
  return <WriteOffFields {...props} isCounted={serials <= (units ?? 0)} />;
}

import type { TypedAddress } from '@rigshop/contracts/orders';
import { hasNeededSector } from '@rigshop/romania/address';
import { useTranslation } from '@rigshop/shell-api';
import { Fields, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { isWritten } from '../forms/change-form';
import { differences } from '../forms/differences';
import { EditForm } from '../forms/edit-form';
import { useEdit } from '../forms/use-edit';
import { useCorrection, type CorrectionProps } from './use-correction';

const MAX_LENGTHS = { address: 150, city: 50, county: 50 };

export function AddressForm({
  work: { order, addresses },
  kind,
  onDone,
}: CorrectionProps & { kind: 'shipping' | 'billing' }): ReactNode {
  const { t } = useTranslation('admin');
  const field = `${kind}Address`;
  const editing = useEdit({
    ...useCorrection(order.id, onDone),
    stored: addresses[kind],
    toValues: (address): TypedAddress => address ?? { address: '', city: '', county: '' },
    toEdit: (opened, typed) => differences({ [field]: opened }, { [field]: typed }),
  });
  const { register, formState } = editing.form;
  return (
    <EditForm editing={editing} labels={{ [field]: t('correction.address') }}>
      <Fields>
        {(['address', 'city', 'county'] as const).map((name) => (
          <TextField
            key={name}
            wide={name === 'address'}
            label={t(`correction.${name}`)}
            maxLength={MAX_LENGTHS[name]}
            error={formState.errors[name] && (formState.errors[name].message || t('required'))}
            {...register(name, {
              validate: (typed, all) =>
                kind === 'billing' && name === 'city' && !hasNeededSector(all)
                  ? t('newOrder.needsSector')
                  : isWritten(typed),
            })}
          />
        ))}
      </Fields>
      {addresses[kind] && <Hint>{t(`correction.${kind}Text`)}</Hint>}
    </EditForm>
  );
}

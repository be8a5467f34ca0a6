import type { TypedAddress } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { Fields, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ChangeForm, isWritten } from '../forms/change-form';
import { useCorrection, type CorrectionProps } from './use-correction';

const MAX_LENGTHS = { address: 150, city: 50, county: 50 };

export function AddressForm({
  work: { order, addresses },
  kind,
  onDone,
}: CorrectionProps & { kind: 'shipping' | 'billing' }): ReactNode {
  const { t } = useTranslation('admin');
  const { register, handleSubmit, formState } = useForm<TypedAddress>({
    defaultValues: addresses[kind] ?? { address: '', city: '', county: '' },
  });
  const correct = useCorrection(order.id, onDone);
  return (
    <ChangeForm
      change={correct}
      onSubmit={handleSubmit((address) => correct.mutate({ [`${kind}Address`]: address }))}
      submit={t('save')}
    >
      <Fields>
        {(['address', 'city', 'county'] as const).map((name) => (
          <TextField
            key={name}
            wide={name === 'address'}
            label={t(`correction.${name}`)}
            maxLength={MAX_LENGTHS[name]}
            error={formState.errors[name] && t('required')}
            {...register(name, { validate: isWritten })}
          />
        ))}
      </Fields>
      {addresses[kind] && <Hint>{t(`correction.${kind}Text`)}</Hint>}
    </ChangeForm>
  );
}

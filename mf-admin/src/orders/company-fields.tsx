import { isCui } from '@rigshop/romania/identifiers';
import { useTranslation } from '@rigshop/shell-api';
import { Fields, TextField } from '@rigshop/ui/fields';
import type { ReactNode } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import { isWritten } from '../forms/change-form';

interface Typed {
  company: { name: string; cui: string; registerNumber: string };
}

export function CompanyFields(): ReactNode {
  const { t } = useTranslation('admin');
  const { register, control } = useFormContext<Typed>();
  const { errors } = useFormState({ control });
  return (
    <Fields>
      <TextField
        wide
        label={t('correction.companyName')}
        maxLength={200}
        error={errors.company?.name && t('required')}
        {...register('company.name', { validate: isWritten })}
      />
      <TextField
        label="CUI"
        maxLength={20}
        error={errors.company?.cui && t('correction.invalidCui')}
        {...register('company.cui', { validate: isCui })}
      />
      <TextField
        label={t('correction.registerNumber')}
        maxLength={30}
        {...register('company.registerNumber')}
      />
    </Fields>
  );
}

import { isCui } from '@rigshop/romania/identifiers';
import { useTranslation } from '@rigshop/shell-api';
import { Fields, TextField } from '@rigshop/ui/fields';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { isWritten, useFields } from '../forms/use-fields';

export const NO_COMPANY = { name: '', cui: '', registerNumber: '' };

export function CompanyFields(): ReactNode {
  const { t } = useTranslation('admin');
  const { field } = useFields(useFormContext<{ company: typeof NO_COMPANY }>());
  return (
    <Fields>
      <TextField
        wide
        label={t('correction.companyName')}
        maxLength={200}
        {...field('company.name', isWritten)}
      />
      <TextField label="CUI" maxLength={20} {...field('company.cui', isCui, t('correction.invalidCui'))} />
      <TextField label={t('correction.registerNumber')} maxLength={30} {...field('company.registerNumber')} />
    </Fields>
  );
}

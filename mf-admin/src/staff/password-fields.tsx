import { useTranslation } from '@rigshop/shell-api';
import { Checkbox, TextField } from '@rigshop/ui/fields';
import { useState, type ReactNode } from 'react';
import type { FieldPath, UseFormReturn } from 'react-hook-form';
import { useFields } from '../forms/use-fields';

const MIN_LENGTH = 12;

export function CurrentPasswordField<Values extends { password: string }>({
  form,
}: {
  form: UseFormReturn<Values>;
}): ReactNode {
  const { t } = useTranslation('admin');
  const tied = useFields(form).field('password' as FieldPath<Values>, Boolean);
  return (
    <TextField label={t('password.current')} type="password" autoComplete="current-password" {...tied} />
  );
}

export function NewPasswordField<Values extends { newPassword: string }>({
  form,
}: {
  form: UseFormReturn<Values>;
}): ReactNode {
  const { t } = useTranslation('admin');
  const { field } = useFields(form);
  const [isShown, setShown] = useState(false);
  return (
    <>
      <TextField
        label={t('password.new')}
        type={isShown ? 'text' : 'password'}
        autoComplete="new-password"
        {...field(
          'newPassword' as FieldPath<Values>,
          ({ length }) => length >= MIN_LENGTH,
          t('password.tooShort'),
        )}
      />
      <Checkbox
        label={t('password.show')}
        checked={isShown}
        onChange={({ target }) => setShown(target.checked)}
      />
    </>
  );
}

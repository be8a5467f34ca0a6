import { useTranslation } from '@rigshop/shell-api';
import { Checkbox, TextField } from '@rigshop/ui/fields';
import { useState, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useFields } from '../forms/use-fields';

const MIN_LENGTH = 12;

export function CurrentPasswordField(): ReactNode {
  const { t } = useTranslation('admin');
  const tied = useFields(useFormContext<{ password: string }>()).field('password', Boolean);
  return (
    <TextField label={t('password.current')} type="password" autoComplete="current-password" {...tied} />
  );
}

export function NewPasswordField(): ReactNode {
  const { t } = useTranslation('admin');
  const { field } = useFields(useFormContext<{ newPassword: string }>());
  const [isShown, setShown] = useState(false);
  return (
    <>
      <TextField
        label={t('password.new')}
        type={isShown ? 'text' : 'password'}
        autoComplete="new-password"
        {...field('newPassword', ({ length }) => length >= MIN_LENGTH, t('password.tooShort'))}
      />
      <Checkbox
        label={t('password.show')}
        checked={isShown}
        onChange={({ target }) => setShown(target.checked)}
      />
    </>
  );
}

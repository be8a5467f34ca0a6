import { useTranslation } from '@rigshop/shell-api';
import { Checkbox, TextField } from '@rigshop/ui/fields';
import { useState, type ReactNode } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';

const MIN_LENGTH = 12;

interface Props {
  register: (rules: { required: true; minLength: number }) => UseFormRegisterReturn;
  invalid: boolean;
}

export function NewPasswordField({ register, invalid }: Props): ReactNode {
  const { t } = useTranslation('admin');
  const [isShown, setShown] = useState(false);
  return (
    <>
      <TextField
        label={t('password.new')}
        type={isShown ? 'text' : 'password'}
        autoComplete="new-password"
        error={invalid ? t('password.tooShort') : undefined}
        {...register({ required: true, minLength: MIN_LENGTH })}
      />
      <Checkbox
        label={t('password.show')}
        checked={isShown}
        onChange={({ target }) => setShown(target.checked)}
      />
    </>
  );
}

import { useTranslation } from '@rigshop/shell-api';
import { SelectField, TextField } from '@rigshop/ui/fields';
import { useOrderText } from '@rigshop/ui/order-texts';
import type { ReactNode } from 'react';
import { useFormContext, type FieldPath } from 'react-hook-form';
import { useFields } from '../forms/use-fields';

type Contact = Record<'email' | 'phone' | 'fullName' | 'language', string>;
type Checks<Values> = Partial<Record<keyof Contact, (typed: string, all: Values) => boolean | string>>;

/** Who a customer at the counter or on the phone is, in the form around it. */
export function ContactFields<Values extends Contact>({ checks }: { checks: Checks<Values> }): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  const { field } = useFields(useFormContext<Values>());
  const tied = (name: keyof Contact, message?: string): object => ({
    ...field(name as FieldPath<Values>, checks[name], message),
    autoComplete: 'off',
  });
  return (
    <>
      <TextField label={orderText('name')} maxLength={200} {...tied('fullName', t('walkIn.needsName'))} />
      <TextField
        label={orderText('phone')}
        type="tel"
        maxLength={30}
        {...tied('phone', t('walkIn.needsPhone'))}
      />
      <TextField
        label={t('walkIn.email')}
        type="email"
        maxLength={100}
        {...tied('email', t('walkIn.invalidEmail'))}
      />
      <SelectField
        label={t('walkIn.language')}
        {...tied('language')}
        options={{ ro: 'Română', en: 'English' }}
      />
    </>
  );
}

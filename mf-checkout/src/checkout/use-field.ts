import { useTranslation } from '@rigshop/shell-api';
import {
  get,
  useFormContext,
  useFormState,
  type FieldError,
  type FieldPath,
  type UseFormRegisterReturn,
} from 'react-hook-form';
import type { texts } from '../texts';
import type { CheckoutForm } from './checkout-form';

export type Problem = keyof (typeof texts)['en']['invalid'];

interface Rule {
  accepts: (value: string) => boolean;
  otherwise: Problem;
}

export function atLeast(length: number, otherwise: Problem): Rule {
  return { accepts: (value) => value.trim().length >= length, otherwise };
}

/** Ties a text field to the form. An error is kept as its key, so it follows a change of language. */
export function useField(): (
  name: FieldPath<CheckoutForm>,
  rule?: Rule,
) => UseFormRegisterReturn & { error?: string } {
  const { t } = useTranslation('checkout');
  const { register } = useFormContext<CheckoutForm>();
  const { errors } = useFormState<CheckoutForm>();
  return (name, rule) => {
    const problem = (get(errors, name) as FieldError | undefined)?.message as Problem | undefined;
    const validate = (value: unknown): true | Problem =>
      !rule || rule.accepts(value as string) || rule.otherwise;
    return { ...register(name, { validate }), error: problem && t(`invalid.${problem}`) };
  };
}

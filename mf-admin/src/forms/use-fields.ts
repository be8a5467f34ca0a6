import { parseLei, toBani } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import type { ComponentProps } from 'react';
import {
  get,
  useFormState,
  type FieldError,
  type FieldPath,
  type FieldValues,
  type UseFormRegisterReturn,
  type UseFormReturn,
} from 'react-hook-form';

const MAX_AMOUNT = toBani(10_000_000);

type Tied = UseFormRegisterReturn &
  Pick<ComponentProps<'input'>, 'inputMode' | 'maxLength'> & { error?: string };

/** Each gives the props that tie a text field to the form, with its error beside it. */
export interface Ties<Values extends FieldValues> {
  /** A check answers true, false for `message`, or a message of its own. */
  field: (
    name: FieldPath<Values>,
    check?: (typed: string, all: Values) => boolean | string,
    message?: string,
  ) => Tied;
  filled: (name: FieldPath<Values>) => Tied;
  amount: (name: FieldPath<Values>, check?: (typed: string) => boolean) => Tied;
  whole: (name: FieldPath<Values>, min: number, max: number) => Tied;
}

/** A form whose button waits for a total is never sent with a mistake, so its fields say theirs `onLeaving`. */
export function useFields<Values extends FieldValues>(
  { register, control, trigger, getValues }: UseFormReturn<Values>,
  when: 'onSending' | 'onLeaving' = 'onSending',
): Ties<Values> {
  const { t } = useTranslation('admin');
  const { errors } = useFormState({ control });
  const field: Ties<Values>['field'] = (name, validate, message = t('required')) => {
    const error = get(errors, name) as FieldError | undefined;
    const early = when === 'onLeaving' && {
      onBlur: () => getValues(name) && void trigger(name),
      onChange: () => error && void trigger(name),
    };
    return { ...register(name, { validate, ...early }), error: error && (error.message || message) };
  };
  return {
    field,
    filled: (name) => field(name, isFilled),
    amount: (name, check = isAmount) => ({
      ...field(name, check, t('invalidAmount')),
      inputMode: 'decimal',
      maxLength: 20,
    }),
    whole: (name, min, max) => ({
      ...field(name, isWholeBetween(min, max), t('wholeBetween', { min, max })),
      inputMode: 'numeric',
    }),
  };
}

export function isWritten(typed: string): boolean {
  return typed.trim().length >= 2;
}

export function isPhone(typed: string): boolean {
  return typed.trim().length >= 6;
}

export function isFilled(typed: string): boolean {
  return typed.trim() !== '';
}

/** Zero is an amount too. */
export function isAmount(typed: string): boolean {
  return (parseLei(typed) ?? Infinity) <= MAX_AMOUNT;
}

export function isWholeBetween(min: number, max: number): (typed: string) => boolean {
  return (typed) => /^\d+$/.test(typed.trim()) && Number(typed) >= min && Number(typed) <= max;
}

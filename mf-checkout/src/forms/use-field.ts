import { hasLink } from '@rigshop/contracts/names';
import { ApiFailure, useTranslation } from '@rigshop/shell-api';
import {
  get,
  useFormContext,
  useFormState,
  type FieldError,
  type FieldPath,
  type FieldValues,
  type UseFormRegisterReturn,
  type UseFormReturn,
} from 'react-hook-form';
import type { en } from './texts';

type Problem = keyof typeof en.invalid;

export interface Rule {
  accepts: (value: string) => boolean;
  otherwise: Problem;
}

export function atLeast(length: number, otherwise: Problem): Rule {
  return { accepts: (value) => value.trim().length >= length, otherwise };
}

export const NO_LINK: Rule = { accepts: (value) => !hasLink(value), otherwise: 'link' };

/** Ties a text field to the form. An error is kept as its key, so it follows a change of language. */
export function useField<Form extends FieldValues>(): (
  name: FieldPath<Form>,
  ...rules: Rule[]
) => UseFormRegisterReturn & { error?: string } {
  const { t } = useTranslation('checkout');
  const { register } = useFormContext<Form>();
  const { errors } = useFormState<Form>();
  return (name, ...rules) => {
    const problem = (get(errors, name) as FieldError | undefined)?.message as Problem | undefined;
    const validate = (value: unknown): true | Problem =>
      rules.find(({ accepts }) => !accepts(value as string))?.otherwise ?? true;
    return { ...register(name, { validate }), error: problem && t(`invalid.${problem}`) };
  };
}

/** Marks the fields that the server refused. `fieldOf` gives the field behind one of the request's paths. */
export function markRefused<Form extends FieldValues>(
  form: UseFormReturn<Form>,
  error: unknown,
  fieldOf: (path: string) => string | null,
): void {
  const paths = error instanceof ApiFailure ? Object.keys(error.fields) : [];
  for (const name of paths.flatMap((path) => fieldOf(path) ?? [])) {
    if (get(form.getValues(), name) !== undefined)
      form.setError(name as FieldPath<Form>, { message: 'refused' }, { shouldFocus: true });
  }
}

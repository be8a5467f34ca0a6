import type { Call } from '@rigshop/shell-api/client';
import { useChange } from '@rigshop/ui/use-change';
import { useForm, type DefaultValues, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { useFields, type Ties } from './use-fields';

/** A form's values with the write that they make. `ChangeForm` shows it. */
export interface FormChange<Values extends FieldValues, Reply = unknown> extends Ties<Values> {
  form: UseFormReturn<Values>;
  /** Sends nothing while a field is at fault. */
  mutate: () => Promise<unknown>;
  data?: Reply;
  error: Error | null;
  isPending: boolean;
  isSuccess: boolean;
}

/** The form starts afresh once its write has succeeded. */
export function useChangeForm<Values extends FieldValues, Reply>(
  start: Values,
  toCall: (typed: Values) => Call<Reply>,
  done?: string,
  onDone?: (reply: Reply) => unknown,
): FormChange<Values, Reply> {
  const form = useForm<Values>({ defaultValues: start as DefaultValues<Values> });
  const change = useChange(toCall, done, (reply) => {
    form.reset();
    return onDone?.(reply);
  });
  return { ...change, ...useFields(form), form, mutate: form.handleSubmit((typed) => change.mutate(typed)) };
}

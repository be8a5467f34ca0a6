import type { Call } from '@rigshop/shell-api/client';
import { useChange } from '@rigshop/ui/use-change';
import { useState } from 'react';
import { useForm, type DefaultValues, type FieldValues } from 'react-hook-form';
import type { FormChange } from './use-change-form';
import { useFields } from './use-fields';

interface Editable<Stored, Values, Reply> {
  /** Follows the server. The form keeps to the version that it opened. */
  stored: Stored;
  toValues: (stored: Stored) => Values;
  /** Its body's `was` says what the changed fields were in `opened`. */
  toCall: (opened: Stored, typed: Values) => Call<Reply>;
  done: string;
  onDone?: (reply: Reply) => unknown;
  onError?: (error: Error) => void;
}

export interface Editing<Stored, Values extends FieldValues> extends FormChange<Values> {
  opened: Stored;
  /** Drops what was typed, and starts from this version. */
  open: (version: Stored) => void;
  saveOverTheirs: () => Promise<unknown>;
  takeTheirs: () => void;
}

/** A form over something that a colleague may be editing too. `EditForm` shows it. */
export function useEdit<Stored, Values extends FieldValues, Reply>(
  editable: Editable<Stored, Values, Reply>,
): Editing<Stored, Values> {
  const { stored, toValues, toCall, done, onDone, onError } = editable;
  const [opened, setOpened] = useState(stored);
  const form = useForm<Values>({ defaultValues: toValues(opened) as DefaultValues<Values> });
  const change = useChange((call: Call<Reply>) => call, done, onDone);

  const save = (overrides: object): Promise<unknown> =>
    form.handleSubmit((typed) => {
      const call = toCall(opened, typed);
      change.mutate({ ...call, body: { ...(call.body as object), ...overrides } }, { onError });
    })();

  function open(version: Stored): void {
    setOpened(version);
    form.reset(toValues(version));
  }

  return {
    ...change,
    ...useFields(form),
    form,
    opened,
    open,
    mutate: () => save({}),
    saveOverTheirs: () => save({ was: undefined }),
    takeTheirs() {
      open(stored);
      change.reset();
    },
  };
}

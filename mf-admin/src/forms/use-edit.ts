import type { Call } from '@rigshop/shell-api/client';
import { useState } from 'react';
import { useForm, type DefaultValues, type FieldValues, type UseFormReturn } from 'react-hook-form';
import type { Edit } from './differences';
import { useChange } from './use-change';

export interface Saving {
  /** The body is whichever fields were changed, so only the server can check it. */
  toCall: (body: never) => Call;
  done: string;
  onDone?: () => void;
}

interface Editable<Stored, Values> extends Saving {
  /** Follows the server. The form keeps to the version that it opened. */
  stored: Stored;
  toValues: (stored: Stored) => Values;
  toEdit: (opened: Stored, typed: Values) => Edit;
}

export interface Editing {
  change: { error: Error | null; isPending: boolean };
  save: () => Promise<void>;
  saveOverTheirs: () => Promise<void>;
  takeTheirs: () => void;
}

/** A form over something that a colleague may be editing too. `EditForm` shows it. */
export function useEdit<Stored, Values extends FieldValues>({
  stored,
  toValues,
  toEdit,
  toCall,
  done,
  onDone,
}: Editable<Stored, Values>): Editing & { form: UseFormReturn<Values> } {
  const [opened, setOpened] = useState(stored);
  const form = useForm<Values>({ defaultValues: toValues(opened) as DefaultValues<Values> });
  const change = useChange((body: object) => toCall(body as never), done, onDone);

  const submit = (overwrite: boolean): Promise<void> =>
    form.handleSubmit((typed) => {
      const edit = toEdit(opened, typed);
      change.mutate({ ...edit.change, ...(!overwrite && { was: edit.was }) });
    })();
  return {
    form,
    change,
    save: () => submit(false),
    saveOverTheirs: () => submit(true),
    takeTheirs() {
      setOpened(stored);
      form.reset(toValues(stored));
      change.reset();
    },
  };
}

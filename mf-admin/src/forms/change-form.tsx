import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { StackedForm } from '@rigshop/ui/fields';
import { useUnsaved } from '@rigshop/ui/unsaved';
import type { ComponentProps, ReactNode } from 'react';
import { FormProvider, type FieldValues, type UseFormReturn } from 'react-hook-form';

export interface Change<Values extends FieldValues> {
  mutate: () => unknown;
  error: Error | null;
  isPending: boolean;
  /** Its fields find it with `useFormContext`. */
  form?: UseFormReturn<Values>;
}

interface ChangeFormProps<Values extends FieldValues> {
  change: Change<Values>;
  submit: string;
  look?: ComponentProps<typeof Button>['look'];
  disabled?: boolean;
  meanings?: ComponentProps<typeof Failure>['meanings'];
  /** Takes the place of the refusal and the button. */
  conflict?: ReactNode;
  /** What is typed into a search is no work, so leaving it asks nothing. */
  isSearch?: boolean;
  children?: ReactNode;
}

/** A form's fields, with the reason why it was refused and its one button below them. */
export function ChangeForm<Values extends FieldValues>({
  change,
  submit,
  look,
  disabled,
  meanings,
  conflict,
  isSearch,
  children,
}: ChangeFormProps<Values>): ReactNode {
  const unsaved = useUnsaved(change);
  return (
    <StackedForm
      {...(!isSearch && unsaved)}
      onSubmit={(event) => {
        event.preventDefault();
        change.mutate();
      }}
    >
      {change.form ? <FormProvider {...change.form}>{children}</FormProvider> : children}
      {conflict || (
        <>
          <Failure error={change.error} meanings={meanings} />
          <Actions>
            <Button type="submit" look={look} disabled={disabled || change.isPending}>
              {submit}
            </Button>
          </Actions>
        </>
      )}
    </StackedForm>
  );
}

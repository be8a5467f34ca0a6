import { Actions, Button } from '@rigshop/ui/button';
import { StackedForm } from '@rigshop/ui/fields';
import { useEffect, useRef, type ReactNode } from 'react';
import { Cap } from './keys';

interface TillFormProps {
  submit: string;
  onSubmit: () => unknown;
  disabled?: boolean;
  /** Other buttons. */
  more?: ReactNode;
  children: ReactNode;
}

/** A dialog's form that can be typed into at once, and that Enter sends. Escape drops it without a question. */
export function TillForm({ submit, onSubmit, disabled, more, children }: TillFormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const first = form.current?.querySelector<HTMLElement>('input, button');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }, []);
  return (
    <StackedForm
      ref={form}
      autoComplete="off"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
      <Actions>
        <Button type="submit" disabled={disabled}>
          {submit} <Cap of="Enter" />
        </Button>
        {more}
      </Actions>
    </StackedForm>
  );
}

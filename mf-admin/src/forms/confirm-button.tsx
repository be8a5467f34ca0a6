import type { Call } from '@rigshop/shell-api/client';
import { DialogButton } from '@rigshop/ui/dialog';
import { Prose } from '@rigshop/ui/layout';
import { useChange } from '@rigshop/ui/use-change';
import type { ComponentProps, ReactNode } from 'react';
import { ChangeForm } from './change-form';

interface ConfirmProps extends Omit<ComponentProps<typeof DialogButton>, 'children'> {
  call: Call;
  done: string;
  onDone?: () => void;
  submit: string;
  isDangerous?: boolean;
  /** What will happen. */
  children: ReactNode;
}

function Confirm({
  call,
  done,
  onDone,
  submit,
  isDangerous,
  children,
}: Omit<ConfirmProps, 'label'>): ReactNode {
  const change = useChange(() => call, done, onDone);
  return (
    <ChangeForm change={change} submit={submit} look={isDangerous ? 'danger' : 'primary'}>
      {typeof children === 'string' ? <Prose>{children}</Prose> : children}
    </ChangeForm>
  );
}

/** A change with nothing to fill in, which asks first. */
export function ConfirmButton({ label, name, title, look = 'small', ...confirm }: ConfirmProps): ReactNode {
  return (
    <DialogButton {...{ label, name, title, look }}>
      {(close) => <Confirm onDone={close} {...confirm} />}
    </DialogButton>
  );
}

import type { Call } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { useChange } from '@rigshop/ui/use-change';
import type { ComponentProps, ReactNode } from 'react';
import styles from './forms.module.css';

interface ChangeButtonProps extends ComponentProps<typeof Button> {
  call: Call;
  done?: string;
  onDone?: () => void;
  meanings?: ComponentProps<typeof Failure>['meanings'];
}

/** A change that needs no question. In a row of buttons, its refusal takes a line below them. */
export function ChangeButton({ call, done, onDone, meanings, ...button }: ChangeButtonProps): ReactNode {
  const { mutate, isPending, error } = useChange(() => call, done, onDone);
  return (
    <>
      <Button look="small" disabled={isPending} onClick={() => mutate()} {...button} />
      {error && (
        <div className={styles.refusal}>
          <Failure error={error} meanings={meanings} />
        </div>
      )}
    </>
  );
}

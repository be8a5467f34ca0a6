import type { Call } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import type { ComponentProps, ReactNode } from 'react';
import styles from './forms.module.css';
import { useChange } from './use-change';

interface ChangeButtonProps extends ComponentProps<typeof Button> {
  call: Call;
  done?: string;
  meanings?: ComponentProps<typeof Failure>['meanings'];
}

/** A change that needs no question. In a row of buttons, its refusal takes a line below them. */
export function ChangeButton({ call, done, meanings, ...button }: ChangeButtonProps): ReactNode {
  const { mutate, isPending, error } = useChange(() => call, done);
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

import { sendJson } from '@rigshop/shell-api';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useId, useRef, type ReactNode } from 'react';
import { Actions, Button } from './button';
import styles from './cancel-order.module.css';
import { Failure } from './failure';
import { useOrderTexts } from './order-texts';

/** Asks first, because a cancelled order cannot be taken back. */
export function CancelOrder({ orderId }: { orderId: string }): ReactNode {
  const texts = useOrderTexts();
  const queries = useQueryClient();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const cancel = useMutation({
    mutationFn: () => sendJson(`/api/orders/${orderId}/cancel`),
    onSuccess: () => queries.invalidateQueries(),
  });

  return (
    <>
      <Button look="quiet" onClick={() => dialog.current?.showModal()}>
        {texts.cancel}
      </Button>
      <dialog ref={dialog} className={styles.dialog} aria-labelledby={titleId}>
        <h2 id={titleId}>{texts.cancelQuestion}</h2>
        <p>{texts.cancelWarning}</p>
        <Failure error={cancel.error} />
        <Actions>
          <Button look="secondary" onClick={() => dialog.current?.close()}>
            {texts.keep}
          </Button>
          <Button look="danger" disabled={cancel.isPending} onClick={() => cancel.mutate()}>
            {texts.cancel}
          </Button>
        </Actions>
      </dialog>
    </>
  );
}

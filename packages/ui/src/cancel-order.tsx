import type { Order } from '@rigshop/contracts/orders';
import { api } from '@rigshop/shell-api/client';
import type { ReactNode } from 'react';
import { Actions, Button } from './button';
import { DialogButton } from './dialog';
import { Failure } from './failure';
import { Notice } from './feedback';
import { Prose } from './layout';
import { useOrderText } from './order-texts';
import { useChange } from './use-change';

interface CancelProps {
  order: Pick<Order, 'id' | 'kind' | 'amountKept'>;
  look?: 'primary' | 'quiet';
  onCancelled?: () => Promise<void> | void;
}

/** Asks first, because a cancelled order cannot be taken back. */
export function CancelOrder({ order, look = 'quiet', onCancelled }: CancelProps): ReactNode {
  const t = useOrderText();
  const call = api('POST /orders/:orderId/cancel', { params: { orderId: order.id } });
  const cancel = useChange(() => call, undefined, onCancelled);

  return (
    <DialogButton look={look} label={t(`cancel.${order.kind}`)} title={t(`cancelQuestion.${order.kind}`)}>
      {(close) => (
        <>
          <Prose>{t(`cancelWarning.${order.kind}`)}</Prose>
          {order.amountKept > 0 && <Notice tone="warning">{t('cancelPaid')}</Notice>}
          <Failure error={cancel.error} failed={t('cancelFailed')} />
          <Actions>
            <Button look="secondary" onClick={close}>
              {t(`keep.${order.kind}`)}
            </Button>
            <Button
              look="danger"
              disabled={cancel.isPending || cancel.isSuccess}
              onClick={() => cancel.mutate()}
            >
              {t(`cancel.${order.kind}`)}
            </Button>
          </Actions>
        </>
      )}
    </DialogButton>
  );
}

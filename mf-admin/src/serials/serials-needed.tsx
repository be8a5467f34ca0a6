import { api } from '@rigshop/shell-api/client';
import { DialogButton } from '@rigshop/ui/dialog';
import { Notice } from '@rigshop/ui/feedback';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import styles from '../lists/rows.module.css';
import type { OrderWork } from '../orders/order-work';
import { SerialsForm } from '../orders/serial-forms';
import { useText } from './texts';

/** Asks for the serials before the step that would be refused without them. */
export function SerialsNeeded({ work }: { work: OrderWork }): ReactNode {
  const t = useText();
  const { data } = useRead(api('GET /admin/orders/:orderId/packing', { params: { orderId: work.order.id } }));
  const lacking = work.items.filter(({ line, serials, quantity, refunded, refundOwed }) => {
    const isRequired = data?.lines.some((each) => each.line === line && each.needsSerial);
    return isRequired && serials.length < quantity - refunded - refundOwed;
  });
  if (lacking.length === 0) return null;
  return (
    <Notice tone="warning">
      <div className={styles.spread}>
        <div>{t('needed', { names: lacking.map(({ name }) => name).join(', ') })}</div>
        <DialogButton look="small" label={t('record')}>
          {(close) => <SerialsForm work={work} onDone={close} />}
        </DialogButton>
      </div>
    </Notice>
  );
}

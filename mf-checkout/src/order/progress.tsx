import type { Order } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { Icon } from '@rigshop/ui/icon';
import { Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import styles from './progress.module.css';

function stepsDone({
  fulfilmentState,
  amountDue,
  paymentMethod,
  deliveryMethod,
  paymentTerms,
}: Order): number {
  if (fulfilmentState === 'shipped' || fulfilmentState === 'ready_for_pickup') return 2;
  const paysAtCounter = paymentMethod === 'cash' && deliveryMethod === 'pickup';
  return amountDue === 0 || paysAtCounter || paymentTerms || fulfilmentState === 'confirmed' ? 1 : 0;
}

export function Progress({ order }: { order: Order }): ReactNode {
  const { t } = useTranslation('checkout');
  const done = stepsDone(order);
  return (
    <Panel title={t('confirmation.next')}>
      <ol className={styles.steps}>
        {(['processing', 'preparation', order.deliveryMethod] as const).map((step, position) => (
          <li key={step} data-done={position < done} aria-current={position === done ? 'step' : undefined}>
            <span>{position < done ? <Icon name="check" size={16} /> : position + 1}</span>
            <strong>{t(`confirmation.${step}`)}</strong>
            <p>{t(`confirmation.${step}Text`)}</p>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

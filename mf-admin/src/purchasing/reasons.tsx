import type { ToBuyRow, WaitingOrder } from '@rigshop/contracts/catalog';
import { formatWeekday } from '@rigshop/romania/dates';
import { Link, useLanguage } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import { useText } from './texts';
import styles from './to-buy.module.css';

function Waiting({ orderId, kind, units, isFirm, dueOn }: WaitingOrder): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  return (
    <li data-firm={isFirm}>
      <Link to={`/admin/orders/${orderId}`}>{t(`why.${kind}`, { orderId })}</Link>
      {': '}
      {t('pieces', { count: units })}
      {!isFirm && `, ${t(kind === 'order' ? 'why.unpaid' : 'why.unapproved')}`}
      {isFirm && dueOn && `, ${t('why.promised', { day: formatWeekday(dueOn, language) })}`}
    </li>
  );
}

/** Why a product is on the list, and what is already on its way. */
export function Reasons({ row }: { row: ToBuyRow }): ReactNode {
  const t = useText();
  const { waiting, moreWaiting, stock, level, onOrder, purchaseOrders } = row;
  return (
    <ul className={styles.reasons}>
      {waiting.map((order) => (
        <Waiting key={`${order.orderId} ${order.isFirm}`} {...order} />
      ))}
      {moreWaiting > 0 && <li>{t('why.more', { count: moreWaiting })}</li>}
      {stock !== null && level !== null && <li>{t('why.level', { stock, level })}</li>}
      {stock !== null && level === null && waiting.length === 0 && <li>{t('why.stock', { stock })}</li>}
      {onOrder > 0 && (
        <li>
          {t('why.coming', { units: onOrder })}
          {purchaseOrders.map(({ id, number }) => (
            <span key={id}>
              {' '}
              <Link to={`/admin/purchase-orders/${id}`}>{number}</Link>
            </span>
          ))}
        </li>
      )}
    </ul>
  );
}

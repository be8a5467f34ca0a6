import type { ListedPurchaseOrder } from '@rigshop/contracts/catalog';
import { Link } from '@rigshop/shell-api';
import { Notice } from '@rigshop/ui/feedback';
import type { ReactNode } from 'react';
import { useText } from './texts';

/** What the owner has ordered since opening the page. */
export function MadeOrders({ orders }: { orders: ListedPurchaseOrder[] }): ReactNode {
  const t = useText();
  if (orders.length === 0) return null;
  return (
    <Notice tone="success">
      <ul>
        {orders.map(({ id, number, supplierName: name, timesSent }) => (
          <li key={id}>
            <Link to={`/admin/purchase-orders/${id}`}>{number}</Link>{' '}
            {timesSent > 0 ? t('made.mailed', { name }) : <strong>{t('made.unmailed', { name })}</strong>}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

import { Navigate } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import { WithOrder, type OrderView } from '../order/with-order';
import { isUnderWay } from '../order/order-message';

/** A page that asks for money gives way to the order's own page whenever paying would be wrong. */
export function WithPayableOrder({
  online,
  children,
}: {
  online?: boolean;
  children: (view: OrderView) => ReactNode;
}): ReactNode {
  return (
    <WithOrder withCharges={online}>
      {(view) =>
        view.order.payable && !view.readOnly && !isUnderWay(view.payment.status) ? (
          children(view)
        ) : (
          <Navigate to={`/order-confirmation/${view.order.id}`} replace />
        )
      }
    </WithOrder>
  );
}

import type { AdminOrderWithItems, OrderAction } from '@rigshop/contracts/orders';
import type { Account } from '@rigshop/contracts/payments';

/** What the panels of an order's page are given. The account is missing while its service is away. */
export interface OrderWork extends AdminOrderWithItems {
  account: Account | undefined;
}

export function buttonLook(next: OrderAction | null, action: OrderAction): 'primary' | 'secondary' {
  return next === action ? 'primary' : 'secondary';
}

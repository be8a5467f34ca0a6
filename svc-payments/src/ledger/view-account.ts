import { orderRoutes } from '@rigshop/contracts/orders';
import type { Account } from '@rigshop/contracts/payments';
import type { Dependencies } from '../dependencies';
import { viewBook } from './book';
import { toAccount } from './views';

export async function viewAccount(dependencies: Dependencies, orderId: string): Promise<Account> {
  const order = await dependencies.orders(orderRoutes.snapshot, { params: { orderId } });
  return toAccount(order, await viewBook(dependencies, orderId));
}

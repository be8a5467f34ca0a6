import { orderRoutes } from '@rigshop/contracts/orders';
import type { Account } from '@rigshop/contracts/payments';
import type { Dependencies } from '../dependencies';
import { readBook, type Book } from './book';
import { toAccount } from './views';

/** As of one moment, with no lock. */
export function viewBook({ database }: Dependencies, orderId: string): Promise<Book> {
  return database.transaction('REPEATABLE READ', (sql) => readBook(sql, orderId));
}

export async function viewAccount(dependencies: Dependencies, orderId: string): Promise<Account> {
  const order = await dependencies.orders(orderRoutes.snapshot, { params: { orderId } });
  return toAccount(order, await viewBook(dependencies, orderId));
}

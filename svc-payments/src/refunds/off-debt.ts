import { hasLeft } from '@rigshop/contracts/order-rules';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { least, type Bani } from '@rigshop/money';
import { balance, type Book } from '../ledger/book';

/** Its goods are with a company that may pay later, so they can come back before they are paid for. */
export function leftOnTerms(order: OrderSnapshot): boolean {
  return order.paymentTerms !== undefined && hasLeft(order);
}

/** What comes off such a sale lowers its debt first. Only the rest was ever paid, and goes back. */
export function offDebt(order: OrderSnapshot, book: Pick<Book, 'ledger' | 'refunds'>, offSale: Bani): Bani {
  return leftOnTerms(order) ? least(offSale, balance(order, book).outstanding) : 0;
}

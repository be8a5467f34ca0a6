import { hasLeft } from '@rigshop/contracts/order-rules';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { least, type Bani } from '@rigshop/money';
import { balance, type Book } from '../ledger/book';

/**
 * Its sale stands, though it may not be paid for: the goods are with a company that pays later, or it was paid and an
 * edit has made it dearer since.
 */
export function standsUnpaid(order: OrderSnapshot): boolean {
  return hasLeft(order) ? order.paymentTerms !== undefined : order.wasPaid && order.edits !== undefined;
}

/** What comes off such a sale lowers its debt first. Only the rest was ever paid, and goes back. */
export function offDebt(order: OrderSnapshot, book: Pick<Book, 'ledger' | 'refunds'>, offSale: Bani): Bani {
  return standsUnpaid(order) ? least(offSale, balance(order, book).outstanding) : 0;
}

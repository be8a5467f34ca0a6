import type { StaffMember } from '@rigshop/contracts/gateway';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import type { Bani } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import type { RefundRow } from '../db/schema';
import { balance, isUnderReview, lockAccount, readBook } from '../ledger/book';
import { enterReceipt } from '../ledger/record-payment';
import { sellsNothing } from '@rigshop/contracts/order-rules';

/** In the order of their numbers, so that two exchanges between the same orders cannot deadlock. */
export async function lockBoth(sql: Sql, from: OrderSnapshot, to: OrderSnapshot): Promise<void> {
  if (from.id === to.id) throw invalid({ toOrder: 'An exchange pays for another order' });
  for (const id of [from.id, to.id].toSorted()) await lockAccount(sql, id);
}

/** The most that a refund can pay towards the new order. The caller holds its account's lock. */
export async function dueInExchange(sql: Sql, to: OrderSnapshot): Promise<Bani> {
  const book = await readBook(sql, to.id);
  if (isUnderReview(book)) throw new ApiError(409, 'payment_checking');
  const { outstanding } = balance(to, book);
  if (sellsNothing(to) || (outstanding === 0 && to.total > 0))
    throw new ApiError(409, 'order_not_payable', `Order ${to.id} is paid or cancelled`);
  return outstanding;
}

/** No money moves: what leaves one account enters the other, in the same transaction. */
export async function creditExchange(
  sql: Sql,
  part: RefundRow,
  staff: StaffMember,
  now: Date,
): Promise<void> {
  const { toOrder, method, amount, orderId } = part;
  if (toOrder)
    await enterReceipt(sql, { orderId: toOrder, method, amount, reference: `#${orderId}` }, staff, now);
}

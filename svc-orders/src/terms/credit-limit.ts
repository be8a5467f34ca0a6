import { hasLeft } from '@rigshop/contracts/order-rules';
import { formatLei, minus, type Bani } from '@rigshop/money';
import { values, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { COMPANY, taxIdOf } from '../customers/customer-key';
import type { Order } from '../lifecycle/order';
import { balance } from '../lifecycle/status';
import { lockTerms } from './company-terms';

/** All that is unpaid on terms, whether or not it has left. */
export async function creditUsedBy(sql: Sql, taxId: string, exceptOrderId = ''): Promise<Bani> {
  const [used = 0] = await values<Bani>(
    sql,
    `SELECT coalesce(sum(outstanding), 0)::bigint FROM customer_orders JOIN order_listings USING (id) JOIN orders USING (id)
     WHERE customer_key = $1 AND outstanding > 0 AND payment_terms IS NOT NULL AND id <> $2`,
    [COMPANY + taxId, exceptOrderId],
  );
  return used;
}

/** With an AWB that is when the courier is asked: once it has made one, nothing may refuse the parcel. */
function startsToLeave(before: Order, after: Order): boolean {
  if (hasLeft(before) || before.awbs.some(({ state }) => state === 'making')) return false;
  return hasLeft(after) || after.awbs.slice(before.awbs.length).some(({ purpose }) => purpose === 'delivery');
}

/**
 * A corrected receipt raises the debt too, and so can a withdrawal that loses a coupon. Neither can be refused, so
 * such goods are stopped as they leave.
 */
function drawsCredit(before: Order, after: Order): boolean {
  if (!after.paymentTerms || balance(after).outstanding === 0) return false;
  return (
    !before.paymentTerms ||
    (after.total > before.total && after.returns.length === before.returns.length) ||
    taxIdOf(after.details) !== taxIdOf(before.details) ||
    startsToLeave(before, after)
  );
}

/** Every change of an order passes here, so none can take a company above its limit. */
export async function refuseAboveLimit(sql: Sql, before: Order, after: Order): Promise<void> {
  if (!drawsCredit(before, after)) return;
  const taxId = taxIdOf(after.details);
  const terms = taxId && (await lockTerms(sql, taxId));
  if (!terms) throw new ApiError(409, 'company_has_no_terms');
  const excess = minus(
    balance(after).outstanding,
    minus(terms.creditLimit, await creditUsedBy(sql, taxId, after.id)),
  );
  if (excess > 0)
    throw new ApiError(
      409,
      'credit_limit_exceeded',
      `This is ${formatLei(excess)} above the company's credit limit`,
    );
}

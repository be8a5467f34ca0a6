import { dueNow } from '@rigshop/contracts/advances';
import type { Settings } from '@rigshop/contracts/catalog';
import type { OnlineMethod, OrderSnapshot } from '@rigshop/contracts/orders';
import { ONLINE_METHODS } from '@rigshop/contracts/payment-providers';
import { values, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { randomUUID } from 'node:crypto';
import { Attempts, type AttemptRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { publishAccount, balance, isUnderReview, lockBook } from '../ledger/book';
import { formatSum } from '../providers/provider';
import { chargeFor } from './charges';
import { LIVE, markClosing } from './transitions';

/** A provider must keep a link for longer than this. PayPal and Revolut keep one for three hours. */
const REUSE_MS = 2 * 3_600_000;
/** Longer than the calls that create a payment can take. Past it, their process is taken to have died. */
const CREATE_MS = 45_000;
const MAX_ATTEMPTS = 100;

export interface AttemptRequest {
  order: OrderSnapshot;
  method: OnlineMethod;
  /** In the provider's currency, as the buyer saw it. */
  expectedCharge: number | undefined;
  settings: Settings;
}

export interface Step {
  /** `renew` closes a link that is for the right provider and sum, and so serves if it cannot be closed. */
  next: 'create' | 'reuse' | 'wait' | 'close' | 'renew';
  attempt: AttemptRow;
}

/**
 * The same for every try at one payment, so a provider can refuse a second. The prefix keeps a reinstalled
 * or staging shop from clashing with this one in the same provider account.
 */
export async function referenceFor(sql: Sql, orderId: string, paymentsMade: number): Promise<string> {
  const [prefix] = await values<string>(sql, 'SELECT prefix FROM installation');
  return `${prefix}-${orderId}${paymentsMade > 0 ? `-${paymentsMade + 1}` : ''}`;
}

/** Decides, under the account's lock, what stands between the buyer and a link for exactly what is due. */
export async function reserveAttempt(
  sql: Sql,
  dependencies: Dependencies,
  { order, method, expectedCharge, settings }: AttemptRequest,
): Promise<Step> {
  const now = dependencies.now();
  const book = await lockBook(sql, order.id);
  const last = book.attempts.at(-1);
  const amount = dueNow(order, balance(order, book));
  const charge = chargeFor(dependencies, method, amount, settings.payments);
  if (order.revision <= book.closedRevision)
    throw new ApiError(409, 'order_expired', 'This order can no longer be paid');
  if (isUnderReview(book)) throw new ApiError(409, 'payment_checking');
  if (amount === 0) throw new ApiError(409, 'order_not_payable', 'This order is paid');
  if (!charge) throw new ApiError(422, 'payment_method_unavailable');
  if (expectedCharge !== undefined && Math.round(expectedCharge * 100) !== charge.minor)
    throw new ApiError(409, 'price_changed', `The sum is now ${formatSum(charge)}`);

  const { provider } = ONLINE_METHODS[method];
  if (last && LIVE.includes(last.state)) {
    const isSame = last.provider === provider && last.amount === amount && last.charge.minor === charge.minor;
    if (!isSame || last.closing || last.failure || now.getTime() - last.createdAt.getTime() > REUSE_MS) {
      await markClosing(sql, { id: last.id }, now);
      return { next: isSame ? 'renew' : 'close', attempt: last };
    }
    const orderRevision = Math.max(last.orderRevision, order.revision);
    await sql.update(Attempts, { id: last.id }, { method, orderRevision });
    return { next: last.state === 'open' ? 'reuse' : 'wait', attempt: last };
  }
  if (book.attempts.length >= MAX_ATTEMPTS)
    throw new ApiError(
      409,
      'payment_method_unavailable',
      `An order takes ${MAX_ATTEMPTS} tries at paying online`,
    );

  const paid = book.attempts.filter(({ state }) => state === 'paid');
  const attempt: AttemptRow = {
    id: randomUUID(),
    orderId: order.id,
    position: book.attempts.length + 1,
    orderRevision: order.revision,
    provider,
    method,
    state: 'creating',
    revision: 1,
    closing: false,
    amount,
    charge,
    eurPerRon: charge.currency === 'EUR' ? settings.payments.eurPerRon : null,
    reference: await referenceFor(sql, order.id, paid.length),
    providerId: null,
    url: null,
    chargeId: null,
    failure: null,
    since: now,
    dueAt: new Date(now.getTime() + CREATE_MS),
    createdAt: now,
  };
  await sql.insert(Attempts, attempt);
  if (last?.failure) await publishAccount(sql, order.id);
  return { next: 'create', attempt };
}

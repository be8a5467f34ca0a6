import type { Settings } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import type { NewRefund, RefundRetry } from '@rigshop/contracts/payments';
import { refundTermsOf, unitsIn } from '@rigshop/contracts/order-rules';
import { sum, toRon } from '@rigshop/money';
import type { Client } from '@rigshop/service-kit/client';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { audit } from '@rigshop/service-kit/outbox';
import { randomUUID } from 'node:crypto';
import { markClosing } from '../attempts/transitions';
import { Refunds, type RefundRow } from '../db/schema';
import { publishAccount, lockAccount, lockBook, type Book } from '../ledger/book';
import { beginOutflow, seenToHaveLeft } from '../ledger/outflow';
import { standsUnpaid } from './off-debt';
import { creditExchange, dueInExchange, lockBoth } from './exchange';
import { planRefund, refundableLines } from './plan-refund';
import { allowance, refuseAboveAllowance } from './reduction';
import { returnForRefund } from './return-for-refund';
import { completeRefund } from './send-refund';

/** The caller sends it first. The reconciler steps in only if the caller dies. */
const CALLER_HEAD_START_MS = 3000;

interface Request<Body> {
  body: Body;
  staff: StaffMember;
  now: Date;
}

/** How things stood when the request arrived, before it waited for its turn. */
interface Seen {
  order: OrderSnapshot;
  /** The order that it pays for, in an exchange. */
  toOrder?: OrderSnapshot;
  refunds: number;
  askedAt: Date;
  settings: Settings;
}

/**
 * Units have no names, so two refunds of a line that did not know of each other are most likely for one unit. So are
 * two reductions for one complaint.
 */
function refuseCrossed({ refunds }: Book, seen: number, { lines, amount }: NewRefund): void {
  const unseen = refunds.slice(seen).flatMap((refund) => refund.lines);
  if (amount && unseen.length > 0)
    throw new ApiError(409, 'refund_changed', 'Someone has just made a refund. Look at the order again');
  if (lines.some(({ line }) => unitsIn(unseen, line) > 0))
    throw new ApiError(409, 'refund_changed', 'Someone has just refunded this line. Look at the order again');
}

function pendingFrom(
  now: Date,
): Pick<RefundRow, 'state' | 'providerId' | 'failure' | 'sentAt' | 'since' | 'dueAt'> {
  const dueAt = new Date(now.getTime() + CALLER_HEAD_START_MS);
  return { state: 'pending', providerId: null, failure: null, sentAt: null, since: now, dueAt };
}

/** What staff sent themselves is done, and so is a share of less than a cent. */
async function completeUnlessProviderSends(sql: Sql, refund: RefundRow, now: Date): Promise<void> {
  if (!refund.charge?.minor) await completeRefund(sql, refund, now);
}

/** Writes the refund down before any provider hears of it, and answers with the ids of its parts. */
export async function commitRefund(
  sql: Sql,
  orders: Client,
  { order, toOrder, refunds, askedAt, settings }: Seen,
  key: string | null,
  { body, staff, now }: Request<NewRefund>,
): Promise<string[]> {
  if (toOrder) await lockBoth(sql, order, toOrder);
  const book = await lockBook(sql, order.id);
  const requestHash = fingerprint(body);
  const earlier = book.refunds.filter(({ idempotencyKey }) => key !== null && idempotencyKey === key);
  if (earlier.some((refund) => refund.requestHash !== requestHash)) throw keyReused();
  if (earlier.length > 0) return [];

  const returnId = returnForRefund(order, book, body);
  const planned = planRefund(order, book, body, toOrder && (await dueInExchange(sql, toOrder)));
  const parts = planned.map((part, index): RefundRow => ({
    ...part,
    ...pendingFrom(now),
    id: randomUUID(),
    orderId: order.id,
    position: book.refunds.length + index + 1,
    returnId,
    reason: body.reason ?? '',
    tries: 1,
    ...(toOrder && part.method === 'exchange'
      ? { toOrder: toOrder.id, reference: `#${toOrder.id}` }
      : { toOrder: null, reference: body.reference }),
    idempotencyKey: key,
    requestHash,
    recordedBy: staff.email,
    createdAt: now,
  }));
  refuseCrossed(book, body.expectedRefunds ?? refunds, body);
  refuseAboveAllowance(
    parts.flatMap(({ lines }) => lines),
    allowance(order, refundableLines(order, book), body.line, { staff, settings }),
  );
  const hadLeft = seenToHaveLeft(order, body.expectedFulfilment, askedAt);
  await beginOutflow(orders, book, { hadLeft, refundTerms: refundTermsOf(order) });
  await sql.insert(Refunds, parts);
  // A link that is open asks for the debt as it was.
  if (standsUnpaid(order)) await markClosing(sql, { orderId: order.id }, now);
  await publishAccount(sql, order.id);
  for (const part of parts) {
    await completeUnlessProviderSends(sql, part, now);
    await creditExchange(sql, part, staff, now);
  }
  const { lines, line, reason } = body;
  const details = {
    amount: toRon(sum(parts.map(({ amount }) => amount))),
    lines,
    line,
    reason,
    toOrder: toOrder?.id,
  };
  await audit(sql, staff, 'payment.refund', order.id, details);
  return parts.map(({ id }) => id);
}

/** Only a refund that clearly failed: one whose outcome is unknown may yet arrive. */
export async function retryRefund(
  sql: Sql,
  { orderId, id }: Pick<RefundRow, 'orderId' | 'id'>,
  { body, staff, now }: Request<RefundRetry>,
): Promise<void> {
  await lockAccount(sql, orderId);
  const failed = await sql.findOneBy(Refunds, { orderId, id });
  if (!failed) throw notFound('Refund');
  if (failed.state !== 'failed')
    throw new ApiError(409, 'refund_not_failed', `This refund is ${failed.state}`);

  const change = {
    ...pendingFrom(now),
    ...(body.method && { method: body.method, attemptId: null, provider: null, charge: null }),
    tries: failed.tries + 1,
    reference: body.reference || failed.reference,
    recordedBy: staff.email,
  };
  await sql.update(Refunds, { id }, change);
  await publishAccount(sql, orderId);
  await completeUnlessProviderSends(sql, { ...failed, ...change }, now);
  await audit(sql, staff, 'payment.retry-refund', orderId, { id, method: body.method });
}

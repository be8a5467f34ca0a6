import type { StaffMember } from '@rigshop/contracts/gateway';
import { balanceOf, toRon } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { Refunds, type LedgerRow } from '../db/schema';
import { lockCredits, releaseReceipt } from '../statements/credit-parts';
import { lockBook, received, type Book } from './book';
import { enter } from './enter';

/** A provider's word is no mistake, and money that a refund has drawn on did arrive. */
export function isCorrectable(row: LedgerRow, book: Book): boolean {
  if (row.kind === 'correction' || row.charge || book.ledger.some(({ correctsId }) => correctsId === row.id))
    return false;
  return row.amount <= balanceOf(0, received(book), book.refunds).held;
}

/** A refund that is reversed was never sent, so it is owed again. Its lines stay off the sale. */
export async function correctEntry(
  sql: Sql,
  { orderId, paymentId, reason }: { orderId: string; paymentId: string; reason: string },
  staff: StaffMember,
  now: Date,
): Promise<LedgerRow> {
  await lockCredits(sql);
  const book = await lockBook(sql, orderId);
  const earlier = book.ledger.find(({ correctsId }) => correctsId === paymentId);
  if (earlier) return earlier;
  const mistaken = book.ledger.find(({ id }) => id === paymentId);
  if (!mistaken) throw notFound('Payment');
  if (!isCorrectable(mistaken, book))
    throw new ApiError(
      409,
      'not_correctable',
      'Only a row that staff entered, and that no refund has drawn on, can be corrected',
    );

  const { method, amount, refundId } = mistaken;
  if (refundId) await sql.update(Refunds, { id: refundId }, { state: 'failed', failure: 'corrected' });
  await releaseReceipt(sql, paymentId);
  await audit(sql, staff, {
    action: 'payment.correct',
    subject: orderId,
    details: { paymentId, amount: toRon(amount) },
  });
  return enter(sql, {
    orderId,
    kind: 'correction',
    method,
    amount: -amount,
    refundId,
    correctsId: paymentId,
    reference: reason,
    recordedBy: staff.email,
    recordedAt: now,
  });
}

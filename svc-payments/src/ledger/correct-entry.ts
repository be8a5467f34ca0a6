import type { StaffMember } from '@rigshop/contracts/gateway';
import { balanceOf, minus, most, toRon, type Bani } from '@rigshop/money';
import type { Client } from '@rigshop/service-kit/client';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { Refunds, type LedgerRow } from '../db/schema';
import { lockCredits, releaseReceipt } from '../statements/credit-parts';
import { lockBook, received, type Book } from './book';
import { addEntry } from './add-entry';
import { beginOutflow } from './outflow';

interface Correction {
  orderId: string;
  paymentId: string;
  reason: string;
  /** Whether the order's goods had left when staff decided on this. */
  hadLeft: boolean;
}

/** The most that was ever refunded out of the shop's own pocket, ahead of a courier's payout. */
function refundedAhead({ ledger }: Book): Bani {
  return most(0, ...ledger.map(({ totalReceived, totalRefunded }) => minus(totalRefunded, totalReceived)));
}

/** A provider's word is no mistake, an exchange has two rows that stand together, and money that a refund has drawn on did arrive. */
export function isCorrectable(row: LedgerRow, book: Book): boolean {
  if (
    row.kind === 'correction' ||
    row.charge ||
    row.method === 'exchange' ||
    book.ledger.some(({ correctsId }) => correctsId === row.id)
  )
    return false;
  return (
    row.kind === 'refund' ||
    row.amount <= balanceOf(0, received(book), book.refunds).held + refundedAhead(book)
  );
}

/** A refund that is reversed was never sent, so it is owed again. Its lines stay off the sale. */
export async function correctEntry(
  sql: Sql,
  orders: Client,
  { orderId, paymentId, reason, hadLeft }: Correction,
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
  else if (!hadLeft) await beginOutflow(orders, book, { hadLeft });
  await releaseReceipt(sql, paymentId, { staff, now });
  await audit(sql, staff, 'payment.correct', orderId, { paymentId, amount: toRon(amount) });
  return addEntry(sql, {
    orderId,
    kind: 'correction',
    method,
    amount: minus(0, amount),
    refundId,
    correctsId: paymentId,
    reference: reason,
    recordedBy: staff.email,
    recordedAt: now,
  });
}

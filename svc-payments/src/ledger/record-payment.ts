import type { StaffMember } from '@rigshop/contracts/gateway';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import type { NewPayment } from '@rigshop/contracts/payments';
import { toBani, toRon, type Bani } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { audit } from '@rigshop/service-kit/outbox';
import { markClosing } from '../attempts/transitions';
import { isTakenAtCounter } from '../cash-book/follow-ledger';
import type { LedgerRow } from '../db/schema';
import { balance, lockBook } from './book';
import { addEntry, type Entry } from './add-entry';
import { refuseRepeatedReceipt } from './fiscal-receipt';

interface Receipt {
  order: OrderSnapshot;
  payment: NewPayment;
  key: string | null;
  staff: StaffMember;
}

/** A colleague may have entered this very money since the page was drawn. `seen` is in RON. */
export function refuseStaleBalance(orderId: string, seen: number | undefined, outstanding: Bani): void {
  if (seen !== undefined && toBani(seen) !== outstanding)
    throw new ApiError(409, 'balance_changed', `Order ${orderId} now owes ${toRon(outstanding)} RON`);
}

/** Money that staff vouch for. The caller holds the account's lock. */
export async function enterReceipt(
  sql: Sql,
  receipt: Omit<Entry, 'kind' | 'recordedBy' | 'recordedAt'>,
  staff: StaffMember,
  now: Date,
): Promise<LedgerRow> {
  const { orderId, method, amount } = receipt;
  // A link that the buyer still holds would now charge too much.
  await markClosing(sql, { orderId }, now);
  await audit(sql, staff, 'payment.record', orderId, { method, amount: toRon(amount) });
  return addEntry(sql, { ...receipt, kind: 'receipt', recordedBy: staff.email, recordedAt: now });
}

/** Money that arrived is recorded whatever the order's state; too much or too late, it is put before staff. */
export async function recordPayment(
  sql: Sql,
  { order, payment, key, staff }: Receipt,
  now: Date,
): Promise<LedgerRow> {
  const orderId = order.id;
  const { method, amount, reference, fiscalReceipt, expectedOutstanding } = payment;
  const requestHash = fingerprint(payment);
  if (method === 'cash' && order.cardOnlyAtCounter)
    throw new ApiError(422, 'cash_ceiling_exceeded', 'The total is above the legal ceiling for cash');
  const book = await lockBook(sql, orderId);

  const earlier = book.ledger.find(({ idempotencyKey }) => key !== null && idempotencyKey === key);
  if (earlier && earlier.requestHash !== requestHash) throw keyReused();
  if (earlier) return earlier;

  refuseStaleBalance(orderId, expectedOutstanding, balance(order, book).outstanding);
  const receipt = { orderId, method, amount: toBani(amount), reference, fiscalReceipt };
  await refuseRepeatedReceipt(sql, receipt, now);
  const atCounter = isTakenAtCounter(order, receipt);
  return enterReceipt(sql, { ...receipt, atCounter, idempotencyKey: key, requestHash }, staff, now);
}

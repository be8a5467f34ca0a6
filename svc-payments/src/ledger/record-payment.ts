import type { StaffMember } from '@rigshop/contracts/gateway';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import type { NewPayment } from '@rigshop/contracts/payments';
import { toBani, toRon } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { audit } from '@rigshop/service-kit/outbox';
import { markClosing } from '../attempts/transitions';
import { Ledger, type LedgerRow } from '../db/schema';
import { lockAccount } from './book';
import { enter, type Entry } from './enter';

interface Receipt {
  order: OrderSnapshot;
  payment: NewPayment;
  key: string | null;
  staff: StaffMember;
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
  await audit(sql, staff, {
    action: 'payment.record',
    subject: orderId,
    details: { method, amount: toRon(amount) },
  });
  return enter(sql, { ...receipt, kind: 'receipt', recordedBy: staff.email, recordedAt: now });
}

/** Money that arrived is recorded whatever the order's state; too much or too late, it is put before staff. */
export async function recordPayment(
  sql: Sql,
  { order, payment, key, staff }: Receipt,
  now: Date,
): Promise<LedgerRow> {
  const orderId = order.id;
  const { method, amount, reference, fiscalReceipt } = payment;
  const requestHash = fingerprint(payment);
  if (method === 'cash' && order.pricing.cardOnlyAtCounter)
    throw new ApiError(422, 'cash_ceiling_exceeded', 'The total is above the legal ceiling for cash');
  await lockAccount(sql, orderId);

  const earlier = key === null ? null : await sql.findOneBy(Ledger, { orderId, idempotencyKey: key });
  if (earlier && earlier.requestHash !== requestHash) throw keyReused();
  if (earlier) return earlier;

  const receipt = { orderId, method, amount: toBani(amount), reference, fiscalReceipt };
  return enterReceipt(sql, { ...receipt, idempotencyKey: key, requestHash }, staff, now);
}

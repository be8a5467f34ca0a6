import type { StaffMember } from '@rigshop/contracts/gateway';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { paymentEvents, type NewPayment } from '@rigshop/contracts/payments';
import { toBani } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { audit, publish } from '@rigshop/service-kit/outbox';
import { randomUUID } from 'node:crypto';
import { Ledger, type LedgerRow } from '../db/schema';

interface Receipt {
  order: OrderSnapshot;
  payment: NewPayment;
  key: string | null;
  staff: StaffMember;
}

/** Everything that moves an order's money takes turns on this row. */
async function lockAccount(sql: Sql, order: OrderSnapshot): Promise<void> {
  await sql.query(
    'INSERT INTO accounts (order_id, order_total) VALUES ($1, $2) ON CONFLICT (order_id) DO UPDATE SET order_total = $2',
    [order.id, order.pricing.total],
  );
}

/** Money that arrived is recorded whatever the order's state; too much or too late, it is put before staff. */
export async function recordPayment(
  sql: Sql,
  { order, payment, key, staff }: Receipt,
  now: Date,
): Promise<LedgerRow> {
  const orderId = order.id;
  const requestHash = fingerprint(payment);
  await lockAccount(sql, order);

  const earlier = key === null ? null : await sql.findOneBy(Ledger, { orderId, idempotencyKey: key });
  if (earlier && earlier.requestHash !== requestHash) throw keyReused();
  if (earlier) return earlier;

  const last = await sql.findOne(Ledger, { where: { orderId }, order: { sequence: 'DESC' } });
  const amount = toBani(payment.amount);
  const entry = {
    orderId,
    method: payment.method,
    amount,
    sequence: (last?.sequence ?? 0) + 1,
    totalReceived: (last?.totalReceived ?? 0) + amount,
  };
  const row: LedgerRow = {
    ...entry,
    id: randomUUID(),
    reference: payment.reference,
    idempotencyKey: key,
    requestHash,
    recordedBy: staff.email,
    recordedAt: now,
  };
  await sql.insert(Ledger, row);
  await publish(sql, paymentEvents.received, { ...entry, paymentId: row.id });
  await audit(sql, staff, {
    action: 'payment.record',
    subject: orderId,
    details: { method: payment.method, amount: payment.amount },
  });
  return row;
}

import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { randomUUID } from 'node:crypto';
import { Alerts, type AlertRow } from '../db/schema';
import { publishAccount, lockAccount } from './book';

type Alert = Pick<AlertRow, 'orderId' | 'cause' | 'kind' | 'detail'>;

/** The caller holds the account's lock. */
export async function raiseAlert(sql: Sql, alert: Alert, raisedAt: Date): Promise<void> {
  if (await sql.existsBy(Alerts, { orderId: alert.orderId, cause: alert.cause })) return;
  await sql.insert(Alerts, { ...alert, raisedAt, id: randomUUID(), dismissed: false });
  await publishAccount(sql, alert.orderId);
}

export async function dismissAlert(sql: Sql, orderId: string, id: string, staff: StaffMember): Promise<void> {
  await lockAccount(sql, orderId);
  const alert = await sql.findOneBy(Alerts, { orderId, id });
  if (!alert) throw notFound('Alert');
  if (alert.dismissed) return;
  await sql.update(Alerts, { id }, { dismissed: true });
  await publishAccount(sql, orderId);
  await audit(sql, staff, 'payment.dismiss-alert', orderId, { kind: alert.kind });
}

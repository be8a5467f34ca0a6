import type { MailKind, OrderMail } from '@rigshop/contracts/documents';
import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { MoreThan } from 'typeorm';
import { Mails, type DocumentRow, type MailRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { withOrder } from '../orders/find-order';
import { currentCertificate } from '../warranties/issue-certificate';
import { admitForStaff } from './allowance';
import { isStaleProforma } from './attached-document';
import { isOutdated, type OwedMail } from './owed-mails';
import { queueCopy } from './queue-mail';

const LINK_PAUSE_MS = 5 * 60_000;

export function orderMailView({
  id,
  kind,
  state,
  attempts,
  lastError,
  heldUntil,
  createdAt,
  sentAt,
}: MailRow): OrderMail {
  const times = { createdAt: createdAt.toISOString(), sentAt: sentAt?.toISOString() ?? null };
  return {
    id,
    kind: kind as MailKind,
    state,
    attempts,
    lastError,
    heldUntil: heldUntil?.toISOString() ?? null,
    ...times,
  };
}

async function queueForStaff(
  sql: Sql,
  staff: StaffMember,
  orderId: string,
  mail: OwedMail,
  now: Date,
): Promise<OrderMail> {
  await audit(sql, staff, { action: 'mail.send', subject: orderId, details: { kind: mail.kind } });
  const queued = await queueCopy(sql, orderId, mail, now);
  await admitForStaff(sql, queued.id, now);
  return orderMailView({ ...queued, heldUntil: null });
}

export async function resendMail(
  { database, settings, now, wakeWorkers }: Dependencies,
  staff: StaffMember,
  { orderId, id }: { orderId: string; id: string },
): Promise<OrderMail> {
  const current = await settings();
  const queued = await withOrder(database, orderId, async (sql, copy) => {
    const row = await sql.findOneBy(Mails, { id, orderId });
    if (!row) throw notFound('Mail');
    if (row.kind === 'warranty') {
      const { id: documentId, cause } = await currentCertificate(sql, copy, current, now());
      const mail = { kind: row.kind, cause: documentId === row.documentId ? row.cause : cause, documentId };
      return queueForStaff(sql, staff, orderId, mail, now());
    }
    const mail = { kind: row.kind as MailKind, cause: row.cause, documentId: row.documentId ?? undefined };
    if (isOutdated(mail, copy.snapshot) || (await isStaleProforma(sql, row, copy.snapshot)))
      throw new ApiError(409, 'mail_outdated', 'The order has moved on, so this mail is no longer true');
    return queueForStaff(sql, staff, orderId, mail, now());
  });
  wakeWorkers();
  return queued;
}

export async function mailDocument(
  { database, now, wakeWorkers }: Dependencies,
  staff: StaffMember,
  { id, orderId, kind, cause }: DocumentRow,
): Promise<OrderMail> {
  if (kind === 'packing_slip' || kind === 'intake_sheet')
    throw new Error('This document is handed over, not mailed');
  const queued = await withOrder(database, orderId, (sql) =>
    queueForStaff(sql, staff, orderId, { kind, cause, documentId: id }, now()),
  );
  wakeWorkers();
  return queued;
}

/** Whoever knows a number and its e-mail may ask, so the pause keeps them from flooding that mailbox. */
export async function mailLink({ database, now, wakeWorkers }: Dependencies, orderId: string): Promise<void> {
  await withOrder(database, orderId, async (sql) => {
    const createdAt = MoreThan(new Date(now().getTime() - LINK_PAUSE_MS));
    if (await sql.existsBy(Mails, { orderId, kind: 'link', createdAt })) return;
    await queueCopy(sql, orderId, { kind: 'link', cause: 'order' }, now());
  });
  wakeWorkers();
}

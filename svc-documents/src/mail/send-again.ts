import type { MailKind, OrderMail } from '@rigshop/contracts/documents';
import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { IsNull, MoreThan, Not } from 'typeorm';
import { Mails, type DocumentRow, type MailRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { withOrder } from '../orders/find-order';
import { isOutdated, type OwedMail } from './owed-mails';
import { queueMails } from './queue-mail';

const LINK_PAUSE_MS = 5 * 60_000;

export function orderMailView({
  id,
  kind,
  state,
  attempts,
  lastError,
  createdAt,
  sentAt,
}: MailRow): OrderMail {
  const times = { createdAt: createdAt.toISOString(), sentAt: sentAt?.toISOString() ?? null };
  return { id, kind: kind as MailKind, state, attempts, lastError, ...times };
}

/**
 * A repeat is a row of its own, because a mailbox hides a `Message-ID` that it has seen. While a copy
 * still waits, asking again only hurries it. The caller holds the order's lock.
 */
async function queueCopy(sql: Sql, orderId: string, mail: OwedMail, now: Date): Promise<MailRow> {
  const key = { orderId, kind: mail.kind, cause: mail.cause };
  const newest = await sql.findOne(Mails, { where: key, order: { copy: 'DESC' } });
  if (newest?.state === 'pending') {
    // A row that is locked is being sent right now.
    const lock = { mode: 'for_no_key_update', onLocked: 'skip_locked' } as const;
    const idle = await sql.findOne(Mails, { where: { id: newest.id, dueAt: Not(IsNull()) }, lock });
    if (idle) await sql.update(Mails, { id: idle.id }, { dueAt: now });
    return newest;
  }
  if (newest?.state === 'refused') await sql.update(Mails, { id: newest.id }, { dismissed: true });
  const copy = newest ? newest.copy + 1 : 0;
  await queueMails(sql, orderId, [{ ...mail, copy }], now);
  const queued = await sql.findOneBy(Mails, { ...key, copy });
  if (!queued) throw new ApiError(409, 'no_email', 'This customer gave no e-mail address');
  return queued;
}

async function queueForStaff(
  sql: Sql,
  staff: StaffMember,
  orderId: string,
  mail: OwedMail,
  now: Date,
): Promise<OrderMail> {
  await audit(sql, staff, { action: 'mail.send', subject: orderId, details: { kind: mail.kind } });
  return orderMailView(await queueCopy(sql, orderId, mail, now));
}

export async function resendMail(
  { database, now, wakeWorkers }: Dependencies,
  staff: StaffMember,
  { orderId, id }: { orderId: string; id: string },
): Promise<OrderMail> {
  const queued = await withOrder(database, orderId, async (sql, { snapshot }) => {
    const row = await sql.findOneBy(Mails, { id, orderId });
    if (!row) throw notFound('Mail');
    const mail = { kind: row.kind as MailKind, cause: row.cause, documentId: row.documentId ?? undefined };
    if (isOutdated(mail, snapshot))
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

import type { OrderMail } from '@rigshop/contracts/documents';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { MoreThan } from 'typeorm';
import { aboutOrder, aboutOrderOrJob } from '../about';
import { Mails, type DocumentRow, type MailRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { buyerOf } from '../order-mails/topic';
import { withOrder } from '../orders/find-order';
import { currentCertificate } from '../warranties/issue-certificate';
import { admitForStaff } from './allowance';
import { isMailKind, isOutdated, MAILS } from './mail-kinds';
import { queueCopy, type NewMail } from './queue-mail';
import { ONCE, type Recipient } from './template';

const LINK_PAUSE_MS = 5 * 60_000;

export function orderMailView(mail: MailRow): OrderMail {
  return { ...withIsoTimes(mail), kind: mail.kind as OrderMail['kind'], name: MAILS[mail.kind].name };
}

async function queueForStaff(
  sql: Sql,
  staff: StaffMember,
  to: Recipient,
  mail: NewMail,
  now: Date,
): Promise<OrderMail> {
  await audit(sql, staff, 'mail.send', to.aboutId, { kind: mail.kind });
  const queued = await queueCopy(sql, to, mail, now);
  await admitForStaff(sql, queued.id, now);
  return orderMailView({ ...queued, heldUntil: null });
}

export async function resendMail(
  { database, settings, now }: Dependencies,
  staff: StaffMember,
  { orderId, id }: { orderId: string; id: string },
): Promise<OrderMail> {
  const current = await settings();
  return withOrder(database, orderId, async (sql, copy) => {
    const row = await sql.findOneBy(Mails, { id, ...aboutOrderOrJob(orderId) });
    if (!row) throw notFound('Mail');
    const { topic } = MAILS[row.kind];
    const item = await topic.find(sql, row);
    let mail = { kind: row.kind, cause: row.cause, documentId: row.documentId };
    if (row.kind === 'warranty') {
      const { id: documentId, cause } = await currentCertificate(sql, copy, current, now());
      if (documentId !== row.documentId) mail = { ...mail, cause, documentId };
    } else if (await isOutdated(sql, row, item)) throw new ApiError(409, 'mail_outdated');
    return queueForStaff(sql, staff, topic.recipient(item), mail, now());
  });
}

export function mailDocument(
  { database, now }: Dependencies,
  staff: StaffMember,
  { id, aboutId, kind, cause }: DocumentRow,
): Promise<OrderMail> {
  if (!isMailKind(kind)) throw new Error('This document is handed over, not mailed');
  return withOrder(database, aboutId, (sql, copy) =>
    queueForStaff(sql, staff, buyerOf(copy.snapshot), { kind, cause, documentId: id }, now()),
  );
}

/** Whoever knows a number and its e-mail may ask, so the pause keeps them from flooding that mailbox. */
export async function mailLink({ database, now }: Dependencies, orderId: string): Promise<void> {
  await withOrder(database, orderId, async (sql, copy) => {
    const createdAt = MoreThan(new Date(now().getTime() - LINK_PAUSE_MS));
    if (await sql.existsBy(Mails, { ...aboutOrder(orderId), kind: 'link', createdAt })) return;
    await queueCopy(sql, buyerOf(copy.snapshot), { kind: 'link', cause: ONCE }, now());
  });
}

import type { FailedMail } from '@rigshop/contracts/documents';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { hasPermission } from '@rigshop/contracts/roles';
import type { Paging } from '@rigshop/contracts/wire';
import { rows, withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import type { Page } from '@rigshop/service-kit/serve';
import { isAboutOrderOrJob } from '../about';
import { Mails, type MailRow } from '../db/schema';
import { PURCHASE_ORDER } from '../purchase-orders/copies';
import { MAILS } from './mail-kinds';
import { isForShop } from './template';

/** Its last try failed, and nobody has dealt with it. The index `failed_mails` has the same condition. */
const FAILED = "last_error IS NOT NULL AND state IN ('pending', 'refused') AND NOT dismissed";

/** What the shop buys is the owner's business. */
function openTo({ role }: StaffMember): string {
  return hasPermission(role, 'buying.manage') ? 'true' : `about <> '${PURCHASE_ORDER}'`;
}

async function failedMailView(sql: Sql, mail: MailRow): Promise<FailedMail> {
  const { topic, name } = MAILS[mail.kind];
  const to = isForShop(mail.kind) ? null : topic.recipient(await topic.find(sql, mail)).email;
  return { ...withIsoTimes(mail), name, to, orderId: isAboutOrderOrJob(mail) ? mail.aboutId : null };
}

export async function listFailedMails(
  sql: Sql,
  { limit, offset }: Paging,
  staff: StaffMember,
): Promise<Page<FailedMail>> {
  const failed = sql
    .createQueryBuilder(Mails, 'mail')
    .where(FAILED)
    .andWhere(openTo(staff))
    .orderBy('mail.position', 'DESC');
  const [mails, total] = await failed.limit(limit).offset(offset).getManyAndCount();
  return { rows: await Promise.all(mails.map((mail) => failedMailView(sql, mail))), total };
}

/** It was never delivered, so it keeps its `Message-ID`. It goes to the order's address as that now stands. */
export async function retryMail(sql: Sql, id: string, staff: StaffMember, now: Date): Promise<void> {
  const retried = await rows(
    sql,
    `UPDATE mails SET state = 'pending', due_at = $2 WHERE id = $1 AND ${FAILED} AND ${openTo(staff)} RETURNING id`,
    [id, now],
  );
  if (retried.length === 0) throw notFound('Failed mail');
  await audit(sql, staff, 'mail.retry', id);
}

/** A server may put a mail off for ever, as for a domain that does not exist. */
export async function dismissMail(sql: Sql, id: string, staff: StaffMember): Promise<void> {
  const dismissed = await rows(
    sql,
    `UPDATE mails SET dismissed = true, state = 'refused', due_at = NULL
     WHERE id = $1 AND (state = 'refused' OR ${FAILED}) AND ${openTo(staff)} RETURNING id`,
    [id],
  );
  if (dismissed.length === 0) throw notFound('Failed mail');
  await audit(sql, staff, 'mail.dismiss', id);
}

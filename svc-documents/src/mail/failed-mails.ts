import type { FailedMail } from '@rigshop/contracts/documents';
import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Paging } from '@rigshop/contracts/wire';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import type { Page } from '@rigshop/service-kit/serve';

/** Its last try failed, and nobody has dealt with it. The index `failed_mails` has the same condition. */
const FAILED = "last_error IS NOT NULL AND state IN ('pending', 'refused') AND NOT dismissed";

export async function listFailedMails(sql: Sql, { limit, offset }: Paging): Promise<Page<FailedMail>> {
  const [counted] = await rows<{ total: number }>(sql, `SELECT count(*) AS total FROM mails WHERE ${FAILED}`);
  const mails = await rows<Omit<FailedMail, 'createdAt'> & { createdAt: Date }>(
    sql,
    `SELECT mails.id, order_id AS "orderId", kind, state, attempts, last_error AS "lastError", created_at AS "createdAt",
       CASE WHEN NOT starts_with(kind, 'shop_') THEN coalesce(message ->> 'email', snapshot #>> '{details,email}') END AS "to"
     FROM mails LEFT JOIN order_copies ON order_copies.id = order_id
     WHERE ${FAILED} ORDER BY position DESC LIMIT $1 OFFSET $2`,
    [limit, offset],
  );
  return {
    rows: mails.map((mail) => ({ ...mail, createdAt: mail.createdAt.toISOString() })),
    total: counted?.total ?? 0,
  };
}

/** It was never delivered, so it keeps its `Message-ID`. It goes to the order's address as that now stands. */
export async function retryMail(sql: Sql, id: string, staff: StaffMember, now: Date): Promise<void> {
  const retried = await rows(
    sql,
    `UPDATE mails SET state = 'pending', due_at = $2 WHERE id = $1 AND ${FAILED} RETURNING id`,
    [id, now],
  );
  if (retried.length === 0) throw notFound('Failed mail');
  await audit(sql, staff, { action: 'mail.retry', subject: id, details: {} });
}

/** A server may put a mail off for ever, as for a domain that does not exist. */
export async function dismissMail(sql: Sql, id: string, staff: StaffMember): Promise<void> {
  const dismissed = await rows(
    sql,
    `UPDATE mails SET dismissed = true, state = 'refused', due_at = NULL
     WHERE id = $1 AND (state = 'refused' OR ${FAILED}) RETURNING id`,
    [id],
  );
  if (dismissed.length === 0) throw notFound('Failed mail');
  await audit(sql, staff, { action: 'mail.dismiss', subject: id, details: {} });
}

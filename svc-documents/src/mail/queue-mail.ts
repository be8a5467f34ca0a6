import type { Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { IsNull, Not } from 'typeorm';
import { Mails, type MailRow } from '../db/schema';
import { isReplaced } from './attached-document';
import type { OwedMail } from './owed-mails';

/**
 * Adds those of the mails that the order does not have yet. One whose PDF is not printed waits for the
 * printer to make it due; the share lock keeps a PDF from being stored unseen in between. A walk-in with no
 * address gets none.
 */
export async function queueMails(
  sql: Sql,
  orderId: string,
  mails: (OwedMail & { copy?: number })[],
  now: Date,
): Promise<void> {
  await sql.query(
    `INSERT INTO mails (order_id, kind, cause, copy, document_id, created_at, due_at)
     SELECT $1, kind, cause, coalesce(copy, 0), "documentId", $3,
       CASE WHEN "documentId" IS NULL OR (SELECT pdf IS NOT NULL FROM documents WHERE id = "documentId" FOR SHARE)
         THEN $3::timestamptz END
     FROM jsonb_to_recordset($2) AS owed (kind text, cause text, copy int, "documentId" uuid)
     WHERE starts_with(kind, 'shop_') OR (SELECT snapshot #>> '{details,email}' <> '' FROM order_copies WHERE id = $1)
     ON CONFLICT DO NOTHING`,
    [orderId, JSON.stringify(mails), now],
  );
}

/**
 * A repeat is a row of its own, because a mailbox hides a `Message-ID` that it has seen. While a copy
 * still waits, asking again only hurries it. The caller holds the order's lock.
 */
export async function queueCopy(sql: Sql, orderId: string, mail: OwedMail, now: Date): Promise<MailRow> {
  const key = { orderId, kind: mail.kind, cause: mail.cause };
  const newest = await sql.findOne(Mails, { where: key, order: { copy: 'DESC' } });
  if (newest?.state === 'pending' && !(await isReplaced(sql, newest))) {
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

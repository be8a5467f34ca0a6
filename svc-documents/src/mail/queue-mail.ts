import type { Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { IsNull, Not } from 'typeorm';
import { Mails, type MailRow } from '../db/schema';
import { isReplaced } from './attached-document';
import { isForShop, type Recipient } from './template';

export type NewMail = Pick<MailRow, 'kind' | 'cause'> &
  Partial<Pick<MailRow, 'copy' | 'documentId' | 'message'>>;

/**
 * Adds those of the mails that are not there yet. One whose PDF is not printed waits for the printer to
 * make it due; the share lock keeps a PDF from being stored unseen in between. Someone with no address gets none.
 */
export async function queueMails(sql: Sql, to: Recipient, mails: NewMail[], now: Date): Promise<void> {
  const addressed = mails.filter(({ kind }) => to.email !== '' || isForShop(kind));
  await sql.query(
    `INSERT INTO mails (about, about_id, kind, cause, copy, message, document_id, created_at, due_at)
     SELECT $1, $2, kind, cause, coalesce(copy, 0), message, "documentId", $4,
       CASE WHEN "documentId" IS NULL OR (SELECT pdf IS NOT NULL FROM documents WHERE id = "documentId" FOR SHARE)
         THEN $4::timestamptz END
     FROM jsonb_to_recordset($3) AS owed (kind text, cause text, copy int, message jsonb, "documentId" uuid)
     ON CONFLICT DO NOTHING`,
    [to.about, to.aboutId, JSON.stringify(addressed), now],
  );
}

/**
 * A repeat is a row of its own, because a mailbox hides a `Message-ID` that it has seen. While a copy
 * still waits, asking again only hurries it. The caller holds the lock of what the mail is about.
 */
export async function queueCopy(sql: Sql, to: Recipient, mail: NewMail, now: Date): Promise<MailRow> {
  const key = { about: to.about, aboutId: to.aboutId, kind: mail.kind, cause: mail.cause };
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
  await queueMails(sql, to, [{ ...mail, copy }], now);
  const queued = await sql.findOneBy(Mails, { ...key, copy });
  if (!queued) throw new ApiError(409, 'no_email');
  return queued;
}

import type { Sql } from '@rigshop/service-kit/database';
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

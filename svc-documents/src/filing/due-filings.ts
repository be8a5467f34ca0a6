import { rows, values } from '@rigshop/service-kit/database';
import { In } from 'typeorm';
import { Filings, type FilingRow } from '../db/filings';
import type { Filer } from './filer';
import { later } from './pace';

const DUE = `filings JOIN documents ON documents.id = document_id JOIN filing_services USING (service)
  WHERE service = $1 AND filings.due_at <= $2::timestamptz`;

/**
 * Up to when ANAF's list must have been read before an upload, or null when nothing else can have sent the document.
 * One that has waited an hour may have been uploaded by hand. After a restore, one from the backup may have been sent
 * by the shop that was lost, and a newer one may bear a number which that shop used.
 */
const NEEDS_LIST = `CASE WHEN state IN ('waiting', 'unsure') THEN greatest(clear_at,
  CASE WHEN issued_at < $2 - interval '1 hour' THEN $2 - interval '5 minutes' END,
  CASE WHEN issued_at < restored_at THEN restored_at + $3 * interval '1 ms' ELSE restored_at END) END`;

function parameters({ anaf, pace, now }: Filer): unknown[] {
  return [anaf.service, now(), pace.listedWithinMs];
}

/** Takes filings whose next step is due away from other replicas, for as long as that step can last. */
export async function claimDue(filer: Filer, limit: number): Promise<FilingRow[]> {
  const sql = filer.database.manager;
  const ids = await values<string>(
    sql,
    `UPDATE filings SET due_at = $4 WHERE id = ANY (ARRAY(
       SELECT filings.id FROM ${DUE} AND coalesce(${NEEDS_LIST}, '-infinity') <= coalesce(listed_through, '-infinity')
       ORDER BY filings.due_at, filings.position LIMIT $5 FOR NO KEY UPDATE OF filings SKIP LOCKED))
     RETURNING id`,
    [...parameters(filer), later(filer.now(), filer.pace.claimMs), limit],
  );
  return ids.length > 0 ? sql.find(Filings, { where: { id: In(ids) }, order: { position: 'ASC' } }) : [];
}

/** Whether reading the list now would let an upload go. */
export async function awaitsList(filer: Filer): Promise<boolean> {
  const waiting = await rows(
    filer.database.manager,
    `SELECT FROM ${DUE} AND ${NEEDS_LIST} <= $2 AND ${NEEDS_LIST} > coalesce(listed_through, '-infinity') LIMIT 1`,
    parameters(filer),
  );
  return waiting.length > 0;
}

import { rows, type Sql } from '@rigshop/service-kit/database';
import { LISTED_MS, type Anaf } from '../anaf/anaf';
import { later } from './pace';

export type Service = Pick<Anaf, 'service' | 'counts'>;

/** Of `documents`, with the service as `$1`. */
const NOT_QUEUED = `number IS NOT NULL AND filed_at IS NULL
  AND NOT EXISTS (SELECT FROM filings WHERE document_id = documents.id AND service = $1 AND is_current)`;

/**
 * With `$2` as the oldest time that ANAF lists. A document from before the connection may have been uploaded by hand,
 * and so may one that is too old to look up, so only the owner sends those.
 */
const IS_NEW = `issued_at >= $2::timestamptz
  AND issued_at >= coalesce((SELECT since FROM filing_services WHERE service = $1), 'infinity')`;

export const IS_OLDER = `$1::text IS NOT NULL AND ${NOT_QUEUED} AND NOT (${IS_NEW})`;

export function olderParameters(to: Service | undefined, now: Date): [string | null, Date] {
  return [to?.service ?? null, later(now, -LISTED_MS)];
}

/** From the first time that this is called, each new document goes to the service by itself. */
export async function startFiling(sql: Sql, { service }: Service, now: Date): Promise<void> {
  await sql.query('INSERT INTO filing_services (service, since) VALUES ($1, $2) ON CONFLICT DO NOTHING', [
    service,
    now,
  ]);
}

export async function queueNewDocuments(sql: Sql, to: Service, now: Date): Promise<void> {
  await sql.query(
    `INSERT INTO filings (document_id, service, counts, due_at)
     SELECT id, $1, $3, $4 FROM documents WHERE ${NOT_QUEUED} AND ${IS_NEW} ORDER BY position ON CONFLICT DO NOTHING`,
    [...olderParameters(to, now), to.counts, now],
  );
}

/** Each is looked for in ANAF's list first, in case the owner is mistaken. Answers with how many there were. */
export async function queueChosen(sql: Sql, to: Service, ids: string[], now: Date): Promise<number> {
  const queued = await rows(
    sql,
    `INSERT INTO filings (document_id, service, counts, due_at, clear_at)
     SELECT id, $1, $3, $4, $4 FROM documents WHERE ${NOT_QUEUED} AND id = ANY ($2) ORDER BY position
     ON CONFLICT DO NOTHING RETURNING id`,
    [to.service, ids, to.counts, now],
  );
  return queued.length;
}

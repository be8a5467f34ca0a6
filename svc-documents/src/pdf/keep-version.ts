import { rows, type Sql } from '@rigshop/service-kit/database';
import { sha256 } from '@rigshop/service-kit/seal';
import { randomUUID } from 'node:crypto';
import type { About } from '../about';
import { Documents, type DocumentRow } from '../db/schema';
import type { DocumentContent } from './document-content';
import { DOCUMENT_TYPES } from './document-types';

type Undated<Content> = Content extends unknown ? Omit<Content, 'issuedAt'> : never;

const KEPT_MS = 3_600_000;
const BATCH = 200;

/** A proforma, a certificate or a slip follows what it is about. Each version that is asked for is stored and printed once. */
export async function keepVersion(
  sql: Sql,
  about: About,
  undated: Undated<DocumentContent>,
  now: Date,
): Promise<DocumentRow> {
  const key = { ...about, kind: undated.kind, cause: sha256(JSON.stringify(undated)) };
  const content = { ...undated, issuedAt: now.toISOString() };
  const keepUntil = DOCUMENT_TYPES[key.kind].temporary ? new Date(now.getTime() + KEPT_MS) : null;
  const row = { ...key, id: randomUUID(), content, issuedAt: now, dueAt: now, keepUntil };
  const insert = sql.createQueryBuilder().insert().into(Documents).values(row);
  await insert.orUpdate(['keep_until'], ['about_id', 'about', 'kind', 'cause']).updateEntity(false).execute();
  return sql.findOneByOrFail(Documents, key);
}

/** Deletes versions that nobody has asked for lately, and says whether there may be more. A mailed one stays. */
export async function discardOldVersions(sql: Sql, now: Date): Promise<boolean> {
  const old = await rows(
    sql,
    `WITH old AS (
       SELECT id, EXISTS (SELECT FROM mails WHERE document_id = documents.id) AS mailed FROM documents
       WHERE keep_until < $1 LIMIT ${BATCH} FOR UPDATE SKIP LOCKED),
     kept AS (UPDATE documents SET keep_until = NULL WHERE id IN (SELECT id FROM old WHERE mailed)),
     discarded AS (DELETE FROM documents WHERE id IN (SELECT id FROM old WHERE NOT mailed))
     SELECT id FROM old`,
    [now],
  );
  return old.length === BATCH;
}

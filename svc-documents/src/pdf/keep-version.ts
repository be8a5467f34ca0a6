import type { Sql } from '@rigshop/service-kit/database';
import { sha256 } from '@rigshop/service-kit/seal';
import { randomUUID } from 'node:crypto';
import { Documents, type DocumentContent, type DocumentRow } from '../db/schema';

type Undated<Content> = Content extends unknown ? Omit<Content, 'issuedAt'> : never;

/** A proforma, a certificate or a slip follows its order. Each version that is asked for is stored and printed once. */
export async function keepVersion(
  sql: Sql,
  undated: Undated<DocumentContent>,
  now: Date,
): Promise<DocumentRow> {
  const key = { orderId: undated.order.id, kind: undated.kind, cause: sha256(JSON.stringify(undated)) };
  const content = { ...undated, issuedAt: now.toISOString() };
  const row = { ...key, id: randomUUID(), content, issuedAt: now, dueAt: now };
  await sql.createQueryBuilder().insert().into(Documents).values(row).orIgnore().execute();
  return sql.findOneByOrFail(Documents, key);
}

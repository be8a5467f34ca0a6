import type { ConnectionName } from '@rigshop/contracts/connection-table';
import type { Connection, ConnectionFault } from '@rigshop/contracts/connections';
import { rows, takeTurn, values, type Sql } from '../database';

/** Databases have run this text, so it never changes: a new column is a new migration in each service. */
export const CONNECTIONS_TABLE_V1 = `
  CREATE TABLE connections (
    name text PRIMARY KEY,
    revision int NOT NULL DEFAULT 0,
    sealed text,
    checked_source text,
    checked_at timestamptz,
    fault jsonb
  )`;

/** How a call went, with the keys of one revision and source. */
export interface Check {
  revision: number;
  checkedSource: Connection['source'] | null;
  checkedAt: Date | null;
  fault: ConnectionFault | null;
}

export interface StoredConnection extends Check {
  sealed: string | null;
}

const NEVER_SAVED = { revision: 0, sealed: null, checkedSource: null, checkedAt: null, fault: null };

export async function readStored(sql: Sql): Promise<(name: ConnectionName) => StoredConnection> {
  const stored = await rows<StoredConnection & { name: string }>(
    sql,
    'SELECT name, revision, sealed, checked_source AS "checkedSource", checked_at AS "checkedAt", fault FROM connections',
  );
  return (name) => stored.find((row) => row.name === name) ?? NEVER_SAVED;
}

/** News of keys that have been replaced, or older than another replica's, is dropped. */
export async function storeCheck(sql: Sql, name: ConnectionName, check: Check): Promise<void> {
  await sql.query(
    `INSERT INTO connections AS stored (name, revision, checked_source, checked_at, fault) VALUES ($1, $2, $3, $4, $5)
     ON CONFLICT (name) DO UPDATE SET checked_source = $3, checked_at = $4, fault = $5
     WHERE stored.revision = $2 AND coalesce(stored.checked_at <= $4, true)`,
    [name, check.revision, check.checkedSource, check.checkedAt, check.fault],
  );
}

/** Keys are stored once they have passed their test. False when those of `revision` are no longer the newest. */
export async function storeKeys(
  sql: Sql,
  name: ConnectionName,
  revision: number,
  sealed: string | null,
): Promise<boolean> {
  await takeTurn(sql, `connection ${name}`);
  const stored = await values(
    sql,
    `INSERT INTO connections AS stored (name, revision, sealed, checked_source, checked_at) VALUES ($1, $2::int + 1, $3, 'page', $4)
     ON CONFLICT (name) DO UPDATE SET revision = $2::int + 1, sealed = $3, checked_source = 'page', checked_at = $4, fault = NULL
     WHERE stored.revision = $2 RETURNING name`,
    [name, revision, sealed, new Date()],
  );
  return stored.length > 0;
}

/** It stays the newest until the transaction ends. */
export async function holdRevision(sql: Sql, name: ConnectionName): Promise<number> {
  await sql.query('SELECT pg_advisory_xact_lock_shared(hashtextextended($1, 0))', [`connection ${name}`]);
  return (await readStored(sql))(name).revision;
}

import { values, type Database, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { setTimeout as sleep } from 'node:timers/promises';

const CATALOGUE_LOCK = 3;
const RETRY_MS = 100;
const LOCK_WAIT_MS = 25_000;

/** It waits outside the database, so that waiting edits cannot use up the connections that sales need. */
async function whenLocked<T>(
  database: Database,
  tryLock: string,
  work: (sql: Sql) => Promise<T>,
): Promise<T> {
  for (const deadline = Date.now() + LOCK_WAIT_MS; Date.now() < deadline; await sleep(RETRY_MS)) {
    const done = await database.transaction(async (sql) => {
      const [isTaken] = await values<boolean>(sql, `SELECT ${tryLock}($1, 0)`, [CATALOGUE_LOCK]);
      return isTaken ? { result: await work(sql) } : null;
    });
    if (done) return done.result;
  }
  throw new ApiError(409, 'catalogue_busy');
}

/** A transaction that edits one product. Such edits run side by side. */
export function editOne<T>(database: Database, work: (sql: Sql) => Promise<T>): Promise<T> {
  return whenLocked(database, 'pg_try_advisory_xact_lock_shared', work);
}

/**
 * A transaction during which no one else edits the catalogue, so it can plan from what it has read without
 * locking a product. Sales and movements of stock take no turn, and go on meanwhile.
 */
export function editAlone<T>(database: Database, work: (sql: Sql) => Promise<T>): Promise<T> {
  return whenLocked(database, 'pg_try_advisory_xact_lock', work);
}

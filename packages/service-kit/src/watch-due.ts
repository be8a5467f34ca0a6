import { rows, values, type Database } from './database';
import type { Log } from './log';
import { startPoller, type Poller } from './poller';

/** How often a poller that is watched for runs all the same, which is also its wait after a failure. */
export const UNWOKEN_MS = 5000;

export function dueIds(
  { database, now }: { database: Database; now: () => Date },
  table: string,
): Promise<string[]> {
  return values(database.manager, `SELECT id FROM ${table} WHERE due_at <= $1 ORDER BY due_at`, [now()]);
}

/** Wakes pollers when a table has a row whose `due_at` has come. One statement asks for all, so idling costs little. */
export function watchDue(
  { database, now, log }: { database: Database; now: () => Date; log: Log },
  tables: string[],
  pollers: Poller[],
): Poller {
  const statement = `${tables.map((table) => `SELECT FROM ${table} WHERE due_at <= $1`).join(' UNION ALL ')} LIMIT 1`;
  return startPoller({ name: 'Looking for due work', everyMs: 700, log }, async () => {
    if ((await rows(database.manager, statement, [now()])).length > 0)
      for (const poller of pollers) poller.wake();
  });
}

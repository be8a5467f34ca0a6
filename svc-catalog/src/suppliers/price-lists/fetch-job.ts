import { en, ro } from '@rigshop/contracts/error-texts';
import type { Localized } from '@rigshop/contracts/wire';
import { values, type Database, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import type { Log } from '@rigshop/service-kit/log';
import { startPoller, type Poller } from '@rigshop/service-kit/poller';
import { withScratchFile } from '@rigshop/service-kit/scratch-file';
import { applyList, ListRefused, type ListRun } from './apply-list';
import { fetchList, type ListSources } from './fetch-list';
import { listTexts } from './texts';

/** No one is there to choose a column or accept an objection. */
const UNATTENDED: ListRun['options'] = { dryRun: false, partial: false, column: [], accept: [] };

/** One replica gets each list. Its claim lapses if the process ends. */
function claim(sql: Sql): Promise<number[]> {
  return values(
    sql,
    `UPDATE price_lists SET due_at = now() + interval '15 minutes' WHERE supplier_id = (
       SELECT supplier_id FROM price_lists JOIN suppliers ON id = supplier_id
       WHERE due_at <= now() AND layout IS NOT NULL AND NOT archived
       ORDER BY due_at LIMIT 1 FOR UPDATE OF price_lists SKIP LOCKED)
     RETURNING supplier_id`,
  );
}

function reasonsOf(error: unknown): Localized[] {
  if (error instanceof ListRefused) return error.objections.map(({ message }) => message);
  return [error instanceof ApiError ? { en: en[error.code], ro: ro[error.code] } : listTexts.both('failed')];
}

/** It is tried again in an hour, since a supplier often mends its file by itself. */
async function recordFailure(sql: Sql, supplierId: number, error: unknown): Promise<void> {
  await sql.query(
    `UPDATE price_lists SET failure = $2, failed_at = now(), due_at = now() + interval '1 hour'
     WHERE supplier_id = $1 AND address IS NOT NULL`,
    [supplierId, JSON.stringify(reasonsOf(error))],
  );
}

export function startListFetcher(database: Database, sources: ListSources, log: Log): Poller {
  const { manager: sql } = database;
  return startPoller({ name: 'Fetching price lists', everyMs: 60_000, log }, async (signal) => {
    const [supplierId] = await claim(sql);
    if (supplierId === undefined) return false;
    try {
      await withScratchFile(async (file) => {
        await fetchList(sql, supplierId, file, { ...sources, signal });
        await applyList(database, file, {
          supplierId,
          options: UNATTENDED,
          staff: null,
          language: 'en',
          signal,
        });
      });
    } catch (err) {
      if (signal.aborted) return false;
      if (!(err instanceof ApiError)) log.error({ err, supplierId }, 'A scheduled price list failed');
      await recordFailure(sql, supplierId, err);
    }
    return true;
  });
}

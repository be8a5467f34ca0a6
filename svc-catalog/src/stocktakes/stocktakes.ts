import type { Stocktake, StocktakeListing } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Paging } from '@rigshop/contracts/wire';
import { rows, takeTurn, values, withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import { ApiError, invalid, notFound } from '@rigshop/service-kit/errors';
import { keyReused } from '@rigshop/service-kit/idempotency';
import { audit } from '@rigshop/service-kit/outbox';
import type { Page } from '@rigshop/service-kit/serve';
import { Categories } from '../db/schema';
import { COUNTED, UNCOUNTED } from './lines';

type Listed = Omit<StocktakeListing, 'startedAt' | 'finishedAt'> & {
  startedAt: Date;
  finishedAt: Date | null;
};

export type Locked = Pick<Stocktake, 'id' | 'number' | 'category'>;

const LISTED = `id, number, category, category_name AS "categoryName", started_at AS "startedAt", started_by AS "startedBy",
  finished_at AS "finishedAt", finished_by AS "finishedBy",
  (SELECT count(*) FROM stocktake_lines WHERE stocktake_id = id) AS counted,
  (SELECT count(*) FROM stocktake_lines WHERE stocktake_id = id AND counted <> expected) AS differences`;

export async function listStocktakes(sql: Sql, { limit, offset }: Paging): Promise<Page<StocktakeListing>> {
  const page = await rows<Listed>(
    sql,
    `SELECT ${LISTED} FROM stocktakes ORDER BY number DESC NULLS FIRST, id DESC LIMIT $1 OFFSET $2`,
    [limit, offset],
  );
  const [total = 0] = await values<number>(sql, 'SELECT count(*) FROM stocktakes');
  return { rows: page.map(withIsoTimes), total };
}

export async function readStocktake(sql: Sql, id: number): Promise<Stocktake> {
  const [found] = await rows<Listed & Omit<Stocktake, keyof StocktakeListing>>(
    sql,
    `SELECT ${LISTED}, uncounted, zeroable, (SELECT count(recount) FROM ${COUNTED} AS line) AS "toRecount",
       ARRAY(SELECT DISTINCT unnest(orders) FROM stocktake_lines WHERE stocktake_id = id ORDER BY 1) AS orders
     FROM stocktakes,
       (SELECT count(*) AS uncounted, count(*) FILTER (WHERE NOT has_moved) AS zeroable FROM ${UNCOUNTED} AS line) AS rest
     WHERE id = $1`,
    [id],
  );
  if (!found) throw notFound('Stocktake');
  return withIsoTimes(found);
}

/** Counts share the lock, and finishing waits for them. */
export async function lockStocktake(sql: Sql, id: number, lock: 'SHARE' | 'UPDATE'): Promise<Locked> {
  const [found] = await rows<Locked>(
    sql,
    `SELECT id, number, category FROM stocktakes WHERE id = $1 FOR ${lock}`,
    [id],
  );
  if (!found) throw notFound('Stocktake');
  return found;
}

export function refuseFinished({ number }: Locked): void {
  if (number !== null) throw new ApiError(409, 'stocktake_finished');
}

export async function startStocktake(
  sql: Sql,
  category: string | null,
  staff: StaffMember,
  key?: string,
): Promise<number> {
  await takeTurn(sql, 'stocktakes');
  const [earlier] = await rows<Locked>(
    sql,
    `SELECT id, category FROM stocktakes WHERE request_key = $2 OR (number IS NULL AND category IS NOT DISTINCT FROM $1)
     ORDER BY request_key = $2 DESC NULLS LAST`,
    [category, key],
  );
  if (earlier && earlier.category !== category) throw keyReused();
  if (earlier) return earlier.id;

  const scope = category === null ? null : await sql.findOneBy(Categories, { slug: category });
  if (category !== null && !scope) throw invalid({ category: 'There is no such category' });
  const [id = 0] = await values<number>(
    sql,
    `INSERT INTO stocktakes (category, category_name, request_key, started_by, seen_movement)
     SELECT $1, $2, $3, $4, coalesce(max(id), 0) FROM stock_movements RETURNING id`,
    [category, scope?.name, key, staff.email],
  );
  await audit(sql, staff, 'stocktake.start', String(id), { category });
  return id;
}

export async function discardStocktake(sql: Sql, id: number, staff: StaffMember): Promise<void> {
  refuseFinished(await lockStocktake(sql, id, 'UPDATE'));
  await sql.query('DELETE FROM stocktakes WHERE id = $1', [id]);
  await audit(sql, staff, 'stocktake.discard', String(id));
}

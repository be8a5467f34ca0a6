import { rows, type Sql } from '@rigshop/service-kit/database';
import { announceAwaited, orderOf } from '../backorders/announce';
import { lockProducts } from '../products/save-products';
import { moveUnits } from './move-units';

/** Gives free units to those who wait: firm orders first, and of those the oldest. The caller holds the locks. */
export async function serveBackorders(sql: Sql, productIds: number[]): Promise<void> {
  const served = await rows<{ holdId: string; productId: number; units: number }>(
    sql,
    `WITH queue AS (
       SELECT backorders.id, row_number() OVER turn AS place,
         least(awaited, coalesce(stock - sum(awaited) OVER turn + awaited, awaited))::int AS units
       FROM backorders JOIN products ON products.id = product_id WHERE product_id = ANY ($1) AND awaited > 0
       WINDOW turn AS (PARTITION BY product_id ORDER BY is_firm DESC, backorders.id)),
     served AS (
       UPDATE backorders SET awaited = awaited - units, arrived = arrived + units FROM queue
       WHERE backorders.id = queue.id AND units > 0 RETURNING hold_id, product_id, units, place)
     SELECT hold_id AS "holdId", product_id AS "productId", units FROM served ORDER BY product_id, place`,
    [productIds],
  );
  for (const { holdId, productId, units } of served) {
    await moveUnits(sql, holdId, new Map([[productId, units]]), 'allocated');
    await announceAwaited(sql, holdId, [productId]);
  }
}

/** The orders and jobs that these movements' goods went to. A product's log has them right after the arrival. */
export function servedBy(
  sql: Sql,
  movementIds: number[],
): Promise<{ orderId: string; productId: number; units: number }[]> {
  return rows(
    sql,
    `SELECT split_part(next.hold_id, '-', 1) AS "orderId", next.product_id AS "productId",
       sum(next.reserved_change)::int AS units
     FROM stock_movements AS arrival JOIN stock_movements AS next
       ON next.product_id = arrival.product_id AND next.id > arrival.id AND next.id < coalesce((
         SELECT min(id) FROM stock_movements
         WHERE product_id = arrival.product_id AND id > arrival.id AND cause <> 'allocated'), next.id + 1)
     WHERE arrival.id = ANY ($1) GROUP BY 1, 2 ORDER BY min(next.id)`,
    [movementIds],
  );
}

/**
 * Frees reserved units that turn out not to be there, so that the caller can take them off the shelf at once. The
 * orders that got theirs last wait for goods instead, and their numbers are the answer.
 */
export async function reclaimUnits(sql: Sql, productId: number, units: number): Promise<string[]> {
  await lockProducts(sql, [productId]);
  const taken = await rows<{ holdId: string; units: number }>(
    sql,
    `SELECT "holdId", least(units, $2 - before)::int AS units FROM (
       SELECT *, sum(units) OVER (ORDER BY latest DESC) - units AS before FROM (
         SELECT coalesce(family, hold_id) AS "holdId", sum(reserved_change) AS units, max(moved.id) AS latest
         FROM stock_movements AS moved LEFT JOIN holds ON holds.id = hold_id
         WHERE product_id = $1 AND reserved_change <> 0 GROUP BY 1 HAVING sum(reserved_change) > 0) AS reserved) AS queue
     WHERE before < $2 ORDER BY before DESC`,
    [productId, units],
  );
  for (const { holdId, units: missing } of taken) {
    await sql.query(
      `INSERT INTO backorders (hold_id, product_id, awaited) VALUES ($1, $2, $3) ON CONFLICT (hold_id, product_id)
       DO UPDATE SET awaited = backorders.awaited + $3, arrived = greatest(backorders.arrived - $3, 0)`,
      [holdId, productId, missing],
    );
    await moveUnits(sql, holdId, new Map([[productId, missing]]), 'reclaimed');
    await announceAwaited(sql, holdId, [productId]);
  }
  return taken.map(({ holdId }) => orderOf(holdId));
}

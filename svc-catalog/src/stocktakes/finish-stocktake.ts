import type { StaffMember } from '@rigshop/contracts/gateway';
import { rows, takeTurn, values, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { lockProducts } from '../products/save-products';
import { lockUnits, placeUnits, UNITS, type Unit } from '../serials/units';
import { readSettings } from '../settings/settings';
import { reclaimUnits } from '../stock/backorders';
import { moveStock } from '../stock/move-stock';
import type { Reason } from '../stock/reason';
import { saveTallies, SHELF } from './count-product';
import { COUNTED, UNCOUNTED } from './lines';
import { lockStocktake } from './stocktakes';
import { withTotal, type Shelf } from './tally';

type Signed = Omit<Reason, 'cause'>;

/** A product that came in or was sold meanwhile was there, though nobody counted it. */
const ZEROABLE = `SELECT product_id FROM ${UNCOUNTED} AS line WHERE NOT has_moved`;

/** Asked again under the locks, since one may have moved while they were waited for. */
async function countAsZero(sql: Sql, id: number, locked: number[], staff: StaffMember): Promise<void> {
  const shelves = await rows<Shelf & { productId: number }>(
    sql,
    `SELECT id AS "productId", ${SHELF} FROM products WHERE id = ANY ($2) AND id IN (${ZEROABLE})`,
    [id, locked],
  );
  await saveTallies(
    sql,
    id,
    shelves.map((shelf) => ({ ...withTotal(shelf, 0), productId: shelf.productId })),
    staff,
  );
}

async function noteOrders(sql: Sql, id: number, productId: number, orders: string[]): Promise<void> {
  await sql.query(
    `UPDATE stocktake_lines SET orders = ARRAY(SELECT DISTINCT unnest(orders || $3::text[]) ORDER BY 1)
     WHERE stocktake_id = $1 AND product_id = $2`,
    [id, productId, orders],
  );
}

async function applyDifferences(sql: Sql, id: number, reason: Signed): Promise<void> {
  const differences = await rows<{ productId: number; change: number; short: number }>(
    sql,
    `SELECT product_id AS "productId", counted - expected AS change, short FROM ${COUNTED} AS line
     WHERE counted <> expected ORDER BY 1`,
    [id],
  );
  await sql.query(
    `UPDATE stocktake_lines AS line SET (name, sku, unit_cost) = (
       SELECT name, sku, unit_cost FROM products LEFT JOIN product_costs ON product_id = id WHERE id = line.product_id)
     WHERE stocktake_id = $1`,
    [id],
  );
  if (differences.length === 0) return;
  for (const { productId, short } of differences)
    if (short > 0) await noteOrders(sql, id, productId, await reclaimUnits(sql, productId, short));
  const movements = await moveStock(sql, differences, { ...reason, cause: 'stocktake' });
  await sql.query(
    `UPDATE stocktake_lines AS line SET difference_value = value_change FROM stock_values AS moved
     WHERE stocktake_id = $1 AND movement_id = ANY ($2) AND moved.product_id = line.product_id AND line.unit_cost IS NOT NULL`,
    [id, movements],
  );
}

async function applySerials(sql: Sql, id: number, reason: Signed): Promise<void> {
  const unitsIn = (list: string, states: string): Promise<Unit[]> =>
    rows(
      sql,
      `${UNITS} WHERE state IN (${states})
         AND (product_id, serial) IN (SELECT product_id, unnest(${list}) FROM stocktake_lines WHERE stocktake_id = $1)`,
      [id],
    );
  const missing = await unitsIn('missing_serials', "'on_shelf', 'reserved'");
  const found = await unitsIn('scanned_serials', "'written_off'");
  await placeUnits(sql, missing, { ...reason, state: 'written_off', cause: 'stocktake' });
  await placeUnits(sql, found, { ...reason, state: 'on_shelf', cause: 'stocktake' });
  for (const { productId, orderId, state } of missing)
    if (state === 'reserved' && orderId) await noteOrders(sql, id, productId, [orderId]);
}

/** Each difference is added to the stock as it is now, so what was sold since its count stays sold. A repeat does nothing. */
export async function finishStocktake(
  sql: Sql,
  id: number,
  zeroUncounted: boolean,
  staff: StaffMember,
): Promise<void> {
  await takeTurn(sql, 'stocktakes');
  if ((await lockStocktake(sql, id, 'UPDATE')).number !== null) return;
  const counted = await values<number>(
    sql,
    'SELECT product_id FROM stocktake_lines WHERE stocktake_id = $1',
    [id],
  );
  const zeroed = zeroUncounted ? await values<number>(sql, ZEROABLE, [id]) : [];
  if (counted.length + zeroed.length === 0) throw new ApiError(409, 'stocktake_empty');
  await lockProducts(sql, [...counted, ...zeroed]);
  await lockUnits(sql);
  await countAsZero(sql, id, zeroed, staff);
  const doubts = await rows(sql, `SELECT FROM ${COUNTED} AS line WHERE recount IS NOT NULL LIMIT 1`, [id]);
  if (doubts.length > 0) throw new ApiError(409, 'stocktake_needs_recount');

  const [number] = await values<number>(
    sql,
    `UPDATE stocktakes SET number = (SELECT coalesce(max(number), 0) + 1 FROM stocktakes), finished_at = now(),
       finished_by = $2, seller = $3 WHERE id = $1 RETURNING number`,
    [id, staff.email, (await readSettings(sql)).company],
  );
  const reason = { staffEmail: staff.email, note: `Inventar nr. ${number}` };
  await applyDifferences(sql, id, reason);
  await applySerials(sql, id, reason);
  await audit(sql, staff, 'stocktake.finish', String(id), { number, zeroUncounted });
}

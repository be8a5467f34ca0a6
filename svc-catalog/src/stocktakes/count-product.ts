import type { NewCount, UnitState } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { serialRefusal, whereaboutsRefusal } from '@rigshop/service-kit/serial-refusals';
import { inCategory } from '../categories/tree';
import { lockProducts } from '../products/save-products';
import { isRepeat } from '../stock/movements';
import { readCode, type Scanned } from './read-code';
import { lockStocktake, refuseFinished, type Locked } from './stocktakes';
import { withScan, withTotal, type Shelf, type Tally } from './tally';

/** A unit that was written off may turn up again. */
const COUNTABLE: UnitState[] = ['on_shelf', 'reserved', 'written_off'];

/** The select list of a `Shelf`, from `products`. */
export const SHELF = `stock + reserved AS units,
  (SELECT coalesce(max(movement_id), 0) FROM stock_values WHERE product_id = products.id AND units <> 0) AS "lastMovement",
  ARRAY(SELECT serial FROM units WHERE product_id = products.id AND state IN ('on_shelf', 'reserved') ORDER BY id) AS serials`;

type Product = Shelf & { name: string; needsSerial: boolean | null };

async function lockShelf(sql: Sql, { category }: Locked, productId: number): Promise<Product> {
  await lockProducts(sql, [productId]);
  const [product] = await rows<Product & { isTracked: boolean; isInside: boolean | null }>(
    sql,
    `SELECT ${SHELF}, name ->> 'ro' AS name, needs_serial AS "needsSerial", stock IS NOT NULL AS "isTracked",
       ${inCategory('$2')} AS "isInside"
     FROM products WHERE id = $1`,
    [productId, category],
  );
  if (!product) throw notFound('Product');
  const { name, isTracked, isInside } = product;
  if (!isInside)
    throw new ApiError(409, 'count_outside', `${name} is not in the category being counted`, { name });
  if (!isTracked) throw new ApiError(409, 'stock_not_tracked');
  return product;
}

async function tallyScan(
  sql: Sql,
  id: number,
  product: Product,
  { productId, unit }: Scanned,
): Promise<Tally> {
  const [before] = await rows<Tally>(
    sql,
    `SELECT counted, expected, recount, seen_movement AS "seenMovement", scanned_serials AS "scannedSerials",
       missing_serials AS "missingSerials"
     FROM stocktake_lines WHERE stocktake_id = $1 AND product_id = $2`,
    [id, productId],
  );
  const { name, needsSerial, serials, units } = product;
  // A box has both barcodes, and would be counted twice.
  if (!unit && needsSerial && units > 0 && serials.length >= units)
    throw new ApiError(409, 'count_by_serial', `${name} is counted by its serial numbers`, { name });
  if (unit && !COUNTABLE.includes(unit.state)) throw whereaboutsRefusal(unit);
  if (unit && before?.scannedSerials.includes(unit.serial))
    throw serialRefusal('serial_counted', { serial: unit.serial });
  return withScan(product, before, unit?.serial);
}

export async function saveTallies(
  sql: Sql,
  id: number,
  tallies: (Tally & { productId: number })[],
  staff: StaffMember,
): Promise<void> {
  await sql.query(
    `INSERT INTO stocktake_lines (stocktake_id, counted_by, product_id, counted, expected, seen_movement, recount, scanned_serials, missing_serials)
     SELECT $1, $2, * FROM json_to_recordset($3) AS tally ("productId" int, counted int, expected int, "seenMovement" bigint,
       recount text, "scannedSerials" text[], "missingSerials" text[])
     ON CONFLICT (stocktake_id, product_id) DO UPDATE
     SET (counted_by, counted_at, counted, expected, seen_movement, recount, scanned_serials, missing_serials) = ($2, now(),
       excluded.counted, excluded.expected, excluded.seen_movement, excluded.recount, excluded.scanned_serials, excluded.missing_serials)`,
    [id, staff.email, JSON.stringify(tallies)],
  );
}

/** Gives the product that was counted. */
export async function countProduct(
  sql: Sql,
  id: number,
  count: NewCount,
  staff: StaffMember,
  key?: string,
): Promise<number> {
  const stocktake = await lockStocktake(sql, id, 'SHARE');
  const scanned = 'code' in count ? await readCode(sql, count.code) : count;
  const { productId } = scanned;
  if (key !== undefined && (await isRepeat(sql, key, { id, count }))) return productId;
  refuseFinished(stocktake);
  const product = await lockShelf(sql, stocktake, productId);
  const tally =
    'counted' in count ? withTotal(product, count.counted) : await tallyScan(sql, id, product, scanned);
  await saveTallies(sql, id, [{ ...tally, productId }], staff);
  return productId;
}

export async function forgetCount(sql: Sql, id: number, productId: number): Promise<void> {
  refuseFinished(await lockStocktake(sql, id, 'SHARE'));
  await sql.query('DELETE FROM stocktake_lines WHERE stocktake_id = $1 AND product_id = $2', [id, productId]);
}

import type { Repriced } from '@rigshop/contracts/catalog';
import { rows, type Database, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { refreshSupplierStock } from '../backorders/supplier-stock';
import { editOne } from '../catalogue-lock';
import { raiseVersion } from '../catalogue-version';
import { repriceFromOffers, repriceProduct } from '../pricing/reprice';
import { lockProducts } from '../products/save-products';

/** One batch. A stamp that a product already has is the owner's to change. Answers whether there may be more. */
async function fillGreenStamps(sql: Sql, supplierId: number): Promise<boolean> {
  const lacking = await rows<{ id: number; stamp: number }>(
    sql,
    `SELECT products.id, offer.green_stamp AS stamp FROM supplier_offers AS offer JOIN products ON products.id = product_id
     WHERE supplier_id = $1 AND NOT withdrawn AND offer.green_stamp > 0 AND products.green_stamp IS NULL LIMIT 500`,
    [supplierId],
  );
  if (lacking.length === 0) return false;
  const ids = lacking.map(({ id }) => id);
  await lockProducts(sql, ids);
  await sql.query(
    `UPDATE products SET green_stamp = stamp FROM unnest($1::int[], $2::float8[]) AS given (id, stamp)
     WHERE products.id = given.id AND green_stamp IS NULL`,
    [ids, lacking.map(({ stamp }) => stamp)],
  );
  await raiseVersion(sql);
  return true;
}

/**
 * What a supplier's offers lead to once they are committed: green stamps, prices by rule, and what the shop sells
 * from its stock. A change to one offer names the products that it had and has. Null when an import holds the
 * catalogue, and the prices are left to their hourly round.
 */
export async function followOffers(
  database: Database,
  supplierId: number,
  productIds?: number[],
): Promise<Repriced | null> {
  try {
    while (await editOne(database, (sql) => fillGreenStamps(sql, supplierId)));
    if (!productIds) return await repriceFromOffers(database, supplierId);
    const total = { changed: 0, waiting: 0 };
    for (const id of new Set(productIds)) {
      const { changed, waiting } = await repriceProduct(database, id);
      total.changed += changed;
      total.waiting += waiting;
    }
    return total;
  } catch (error) {
    if (error instanceof ApiError && error.code === 'catalogue_busy') return null;
    throw error;
  } finally {
    await refreshSupplierStock(database);
  }
}

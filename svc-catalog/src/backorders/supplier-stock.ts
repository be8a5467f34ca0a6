import type { BackorderKind } from '@rigshop/contracts/catalog';
import { rows, values, type Database, type Sql } from '@rigshop/service-kit/database';
import { raiseVersion } from '../catalogue-version';
import { inBatches } from '../in-batches';
import { lockProducts } from '../products/save-products';

/** Where units that the shelf lacks would come from. */
export interface Source {
  productId: number;
  supplierId: number | null;
  units: number;
  /** Working days until they are in the shop. */
  days: number | null;
}

/**
 * The offers that the shop sells from: fresh, not at a loss, and less what it has sold from them since the list was
 * read or has yet to receive. The day on which the owner orders comes on top of the supplier's own time.
 */
const ON_OFFER = `
  SELECT * FROM (
    SELECT product_id, supplier_id, unit_cost, lead_days + 1 AS days, offer.stock - (
      SELECT coalesce(sum(awaited + CASE WHEN created_at > seen_at THEN arrived ELSE 0 END), 0)::int FROM backorders
      WHERE product_id = offer.product_id AND supplier_id = offer.supplier_id) AS units
    FROM product_offers AS offer JOIN products ON products.id = product_id
    WHERE sells_from_stock AND is_fresh AND offer.stock > 0 AND price >= unit_cost * (
      SELECT 1 + (document #>> '{invoicing,vatRate}')::float8 / 100 FROM settings ORDER BY version DESC LIMIT 1)) AS offered
  WHERE units > 0`;

/** For each product, the cheapest supplier that has all that is lacking, or else the one that has most. */
export function findSources(sql: Sql, lacking: Map<number, number>, kind: BackorderKind): Promise<Source[]> {
  const statements = {
    order: `SELECT DISTINCT ON (product_id) product_id AS "productId", supplier_id AS "supplierId", days,
        least(units, lacking) AS units
      FROM (${ON_OFFER} AND product_id = ANY ($1)) AS offer
      JOIN unnest($1::int[], $2::int[]) AS wanted (product_id, lacking) USING (product_id)
      ORDER BY product_id, least(units, lacking) DESC, unit_cost, days`,
    repair: `SELECT id AS "productId", NULL AS "supplierId", NULL AS days, units
      FROM unnest($1::int[], $2::int[]) AS wanted (id, units)
      WHERE EXISTS (SELECT FROM product_offers WHERE product_id = wanted.id)`,
  };
  return rows(sql, statements[kind], [[...lacking.keys()], [...lacking.values()]]);
}

const daysOf = (which: string): string =>
  `SELECT DISTINCT ON (product_id) product_id, days FROM (${ON_OFFER} AND ${which}) AS offer
   ORDER BY product_id, unit_cost, days`;

/** Writes on the products what their pages say. A checkout asks the offers themselves. The caller holds the locks. */
export async function showSupplierStock(sql: Sql, ids: number[]): Promise<void> {
  const changed = await values(
    sql,
    `UPDATE products SET supplier_days = days
     FROM unnest($1::int[]) AS wanted (product_id) LEFT JOIN (${daysOf('product_id = ANY ($1)')}) AS best USING (product_id)
     WHERE id = product_id AND supplier_days IS DISTINCT FROM days RETURNING id`,
    [ids],
  );
  if (changed.length > 0) await raiseVersion(sql);
}

/** After offers, suppliers or prices changed, and as offers grow stale. Short transactions, since sales wait for them. */
export async function refreshSupplierStock(database: Database): Promise<void> {
  const outdated = await values<number>(
    database.manager,
    `SELECT coalesce(id, product_id) FROM (SELECT id, supplier_days FROM products WHERE supplier_days IS NOT NULL) AS shown
     FULL JOIN (${daysOf('true')}) AS best ON product_id = id WHERE supplier_days IS DISTINCT FROM days ORDER BY 1`,
  );
  await inBatches(outdated, (ids) =>
    database.transaction(async (sql) => {
      await lockProducts(sql, ids);
      await showSupplierStock(sql, ids);
    }),
  );
}

import type { ReceivedProduct, ScannedCode } from '@rigshop/contracts/catalog';
import { gtinFault, paddedGtin, withoutSeparators } from '@rigshop/contracts/gtin';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { GONE } from '../serials/refusals';
import { findUnits } from '../serials/units';

/** The shop's own codes go before the supplier's, and those before a maker's. Two products are enough to refuse it. */
export async function lookUpCode(sql: Sql, code: string, supplierId?: number): Promise<ScannedCode> {
  const digits = withoutSeparators(code);
  const products = await rows<ReceivedProduct>(
    sql,
    `WITH found AS (
       SELECT id, 1 AS way FROM products WHERE lpad(gtin, 14, '0') = $1 OR lower(sku) = lower($2)
       UNION ALL SELECT product_id, 2 FROM supplier_offers WHERE supplier_id = $3 AND lower(code) = lower($2)
       UNION ALL SELECT id, 3 FROM products WHERE lower(maker_code) = lower($2))
     SELECT id AS "productId", name ->> 'ro' AS name, sku, gtin, coalesce(needs_serial, false) AS "needsSerial"
     FROM (SELECT products.*, rank() OVER (ORDER BY archived, way) FROM found JOIN products USING (id)) AS ranked
     WHERE rank = 1 ORDER BY id LIMIT 2`,
    [gtinFault(digits) ? null : paddedGtin(digits), code, supplierId],
  );
  const [unit] = (await findUnits(sql, [code])).values();
  return { products, isSerial: !!unit && !GONE.includes(unit.state) };
}

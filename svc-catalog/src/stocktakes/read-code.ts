import { gtinFault, paddedGtin, withoutSeparators } from '@rigshop/contracts/gtin';
import { codeKey } from '@rigshop/romania/text';
import { values, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { findUnits, type Unit } from '../serials/units';

export interface Scanned {
  productId: number;
  unit?: Unit;
}

/** The shop's own codes go before a maker's, and a product on sale before an archived one. Nothing is guessed. */
export async function readCode(sql: Sql, code: string): Promise<Scanned> {
  const digits = withoutSeparators(code);
  const [productId, another] = await values<number>(
    sql,
    `SELECT id FROM (
       SELECT id, rank() OVER (ORDER BY is_own DESC, archived)
       FROM products, coalesce(lpad(gtin, 14, '0') = $1 OR lower(sku) = lower($2), false) AS is_own
       WHERE is_own OR lower(maker_code) = lower($2)) AS matches
     WHERE rank = 1 LIMIT 2`,
    [gtinFault(digits) ? null : paddedGtin(digits), code],
  );
  if (another)
    throw new ApiError(409, 'count_code_shared', `Several products have the code ${code}`, { code });
  if (productId) return { productId };
  const unit = (await findUnits(sql, [code])).get(codeKey(code));
  if (unit) return { productId: unit.productId, unit };
  throw new ApiError(422, 'count_code_unknown', `No product or unit has the code ${code}`, { code });
}

import type { Localized } from '@rigshop/contracts/wire';
import type { Bani } from '@rigshop/money';
import { rows, type Sql } from '@rigshop/service-kit/database';
import type { Candidate } from './decide-price';

export const BATCH = 500;

export type Listed = Candidate & { name: Localized; sku: string | null };

/** The best offer is the cheapest fresh one. One that is sold out counts only when all are. */
const CANDIDATES = `
  SELECT products.id, name, sku, category, brand, products.price, previous_price IS NOT NULL AS "isReduced",
    coalesce(round(green_stamp * 100), 0)::int AS "greenStamp",
    (SELECT unit_cost FROM product_offers WHERE product_id = products.id AND is_fresh
     ORDER BY stock IS NOT DISTINCT FROM 0, unit_cost LIMIT 1) AS offer,
    (SELECT ceil(unit_cost)::bigint FROM product_costs WHERE product_id = products.id AND on_hand > 0) AS shelf,
    coalesce(kept_out, false) AS "keptOut", archived, ruled_price AS "ruledPrice",
    coalesce(rejected_prices, '{}') AS "rejectedPrices",
    (SELECT json_build_object('id', id, 'priceBefore', price_before, 'price', price, 'cost', cost, 'reason', reason)
     FROM price_proposals WHERE product_id = products.id) AS proposal
  FROM products LEFT JOIN LATERAL (SELECT * FROM product_pricing WHERE product_id = products.id LIMIT 1) AS own ON true`;

export function readCandidates(sql: Sql, ids: number[]): Promise<Listed[]> {
  return rows(sql, `${CANDIDATES} WHERE products.id = ANY ($1) ORDER BY products.id`, [ids]);
}

/** Every product, or those that a supplier offers, a batch at a time. */
export async function* eachBatch(sql: Sql, supplierId?: number): AsyncGenerator<Listed[]> {
  const offered = supplierId
    ? 'AND (SELECT true FROM supplier_offers WHERE product_id = products.id AND supplier_id = $2 LIMIT 1)'
    : '';
  const statement = `${CANDIDATES} WHERE products.id > $1 ${offered} ORDER BY products.id LIMIT ${BATCH}`;
  for (let after: number | undefined = 0; after !== undefined;) {
    const batch: Listed[] = await rows(sql, statement, supplierId ? [after, supplierId] : [after]);
    yield batch;
    after = batch[BATCH - 1]?.id;
  }
}

/** From now on these products follow their rule, until someone gives them another price. */
export async function markRuled(sql: Sql, products: { id: number; price: Bani }[]): Promise<void> {
  await sql.query(
    `INSERT INTO product_pricing (product_id, ruled_price) SELECT * FROM unnest($1::int[], $2::int[])
     ON CONFLICT (product_id) DO UPDATE SET ruled_price = excluded.ruled_price, rejected_prices = '{}'`,
    [products.map(({ id }) => id), products.map(({ price }) => price)],
  );
}

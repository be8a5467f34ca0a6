import type { StocktakeLineQuery, StocktakeValue, ValuedStocktakeLine } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { toRon, toRonIfKnown, type Bani } from '@rigshop/money';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import type { Page } from '@rigshop/service-kit/serve';
import { inCategory } from '../categories/tree';

/**
 * A sale or a delivery after a count leaves its difference true. These do not: a stock that was set by hand or by
 * another stocktake, more units leaving than were counted, and a serial that was missing and has left since.
 */
const IS_OVERTAKEN = `stock IS NULL OR stock + reserved + counted - expected < 0
  OR EXISTS (SELECT FROM stock_values WHERE product_id = line.product_id AND movement_id > line.seen_movement
             AND units <> 0 AND cause IN ('correction', 'stocktake', 'import', 'opening'))
  OR (missing_serials <> '{}' AND EXISTS (SELECT FROM units WHERE product_id = line.product_id
             AND serial = ANY (missing_serials) AND state NOT IN ('on_shelf', 'reserved')))`;

/** The lines of stocktake `$1`. An open one's follow their products, and a finished one's are as it left them. */
export const COUNTED = `(
  SELECT product_id, products.name, products.sku, expected, counted, counted_by, counted_at, reserved,
    least(greatest(expected - counted - stock, 0), reserved) AS short, CASE WHEN ${IS_OVERTAKEN} THEN 'moved' ELSE recount END AS recount,
    missing_serials, orders, cost.unit_cost, round(cost.unit_cost::numeric * (counted - expected))::bigint AS difference_value
  FROM stocktake_lines AS line JOIN products ON id = product_id LEFT JOIN product_costs AS cost USING (product_id)
  WHERE stocktake_id = $1 AND line.name IS NULL
  UNION ALL
  SELECT product_id, name, sku, expected, counted, counted_by, counted_at, 0, 0, NULL, missing_serials, orders, unit_cost, difference_value
  FROM stocktake_lines WHERE stocktake_id = $1 AND name IS NOT NULL)`;

/** What the books have and stocktake `$1`, while it is open, has not counted. */
export const UNCOUNTED = `(
  SELECT products.id AS product_id, name, sku, stock + reserved AS expected, NULL AS counted, NULL AS counted_by,
    NULL AS counted_at, reserved, 0 AS short, NULL AS recount, '{}'::text[] AS missing_serials, '{}'::text[] AS orders,
    unit_cost, NULL AS difference_value,
    products.id IN (SELECT product_id FROM stock_values
      WHERE movement_id > (SELECT seen_movement FROM stocktakes WHERE id = $1) AND units <> 0) AS has_moved
  FROM (SELECT category AS scope FROM stocktakes WHERE id = $1 AND number IS NULL) AS stocktake,
    products LEFT JOIN product_costs ON product_id = id
  WHERE stock + reserved > 0 AND ${inCategory('scope')}
    AND NOT EXISTS (SELECT FROM stocktake_lines WHERE stocktake_id = $1 AND product_id = products.id))`;

const SHOWN: Record<StocktakeLineQuery['show'], string> = {
  counted: `${COUNTED} AS line WHERE true`,
  differences: `${COUNTED} AS line WHERE (counted <> expected OR missing_serials <> '{}')`,
  recount: `${COUNTED} AS line WHERE recount IS NOT NULL`,
  uncounted: `${UNCOUNTED} AS line WHERE true`,
};

interface Wanted extends Partial<StocktakeLineQuery> {
  productId?: number;
  byName?: boolean;
}

type Line = Omit<ValuedStocktakeLine, 'differenceValue'> & { differenceValue: Bani | null };

/** With their values, which the replies that clerks read leave out. With no `limit`, all of them. */
export async function listLines(
  sql: Sql,
  id: number,
  wanted: Wanted,
  language: Language,
): Promise<Page<ValuedStocktakeLine>> {
  const { show = 'counted', search = '', productId, byName, limit, offset } = wanted;
  const found = `${SHOWN[show]} AND strpos(lower(concat(name ->> $2, ' ', sku)), lower($3)) > 0
    AND ($4::int IS NULL OR product_id = $4)`;
  const parameters = [id, language, search, productId];
  const page = await rows<Line>(
    sql,
    `SELECT product_id AS "productId", name ->> $2 AS name, sku, expected, counted, counted_by AS "countedBy", reserved,
       short AS "shortForOrders", recount, missing_serials AS "missingSerials", orders,
       round(unit_cost::numeric)::float8 / 100 AS "unitCost", difference_value AS "differenceValue"
     FROM ${found} ORDER BY ${byName ? '' : 'counted_at DESC,'} lower(name ->> $2), product_id LIMIT $5 OFFSET $6`,
    [...parameters, limit, offset],
  );
  const [total = page.length] = limit
    ? await values<number>(sql, `SELECT count(*) FROM ${found}`, parameters)
    : [];
  return {
    rows: page.map((line) => ({ ...line, differenceValue: toRonIfKnown(line.differenceValue) })),
    total,
  };
}

export async function valueDifferences(sql: Sql, id: number): Promise<StocktakeValue> {
  const [sums] = await rows<{ surplus: Bani; shortage: Bani; unknown: number }>(
    sql,
    `SELECT sum(greatest(difference_value, 0))::bigint AS surplus, sum(greatest(-difference_value, 0))::bigint AS shortage,
       count(*) FILTER (WHERE difference_value IS NULL) AS unknown
     FROM ${COUNTED} AS line WHERE counted <> expected HAVING count(*) > 0`,
    [id],
  );
  const { surplus = 0, shortage = 0, unknown = 0 } = sums ?? {};
  return { surplus: toRon(surplus), shortage: toRon(shortage), unknown };
}

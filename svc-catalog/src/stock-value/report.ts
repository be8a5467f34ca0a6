import type {
  StockValueReport,
  StockValueRow,
  StockValueScope,
  StockValueTotals,
} from '@rigshop/contracts/catalog';
import type { Language, Paging } from '@rigshop/contracts/wire';
import { toRonIfKnown, type Bani } from '@rigshop/money';
import { addDays, dayOf, instantOf, type Day } from '@rigshop/romania/calendar';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { invalid } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';
import { inCategory } from '../categories/tree';

type InBani<Row> = Omit<Row, 'value'> & { value: Bani | null };

/** Each product as its last movement before `$1` left it. */
const SHELF = `(
  SELECT id, name, sku, category, on_hand AS units, CASE WHEN unit_cost IS NULL THEN on_hand ELSE 0 END AS unknown,
    CASE WHEN unit_cost IS NOT NULL THEN value END AS value
  FROM (SELECT max(movement_id) AS movement_id FROM stock_values WHERE at < $1 GROUP BY product_id) AS last
  JOIN stock_values USING (movement_id) JOIN products ON id = product_id
  WHERE on_hand > 0 AND ${inCategory('$2')}) AS shelf`;

const SUMS = 'sum(units) AS units, sum(unknown) AS "unknownUnits", sum(value)::bigint AS value';

const GROUPINGS: Record<StockValueReport['by'], string> = {
  product: `SELECT id::text AS key, name ->> $3 AS name, sku, units, unknown AS "unknownUnits", value FROM ${SHELF}`,
  category: `SELECT coalesce(category, '') AS key, coalesce(name ->> $3, category, '') AS name, NULL AS sku, units, "unknownUnits", value
    FROM (SELECT category, ${SUMS} FROM ${SHELF} GROUP BY 1) AS sums LEFT JOIN categories ON slug = category`,
};

const SORTS: Record<StockValueReport['sort'], string> = {
  value: 'value DESC NULLS LAST, units DESC',
  units: 'units DESC',
  name: 'lower(name)',
};

export function valuedDay({ day }: StockValueScope, now: Date): Day {
  if (day && day > dayOf(now)) throw invalid({ day: 'This day has not come yet' });
  return day ?? dayOf(now);
}

function parametersOf(scope: StockValueScope, now: Date): unknown[] {
  return [instantOf(addDays(valuedDay(scope, now), 1)), scope.category];
}

/** With no `limit`, all of it. */
export async function listStockValue(
  sql: Sql,
  query: StockValueReport & Partial<Paging>,
  language: Language,
  now: Date,
): Promise<Page<StockValueRow>> {
  const found = `(${GROUPINGS[query.by]}) AS found WHERE ${query.only ? '"unknownUnits" > 0' : 'true'}`;
  const parameters = [...parametersOf(query, now), language];
  const page = await rows<InBani<StockValueRow> & { total: number }>(
    sql,
    `SELECT *, count(*) OVER () AS total FROM ${found} ORDER BY ${SORTS[query.sort]}, key LIMIT $4 OFFSET $5`,
    [...parameters, query.limit, query.offset],
  );
  const [total = 0] = page[0]
    ? [page[0].total]
    : await values<number>(sql, `SELECT count(*) FROM ${found}`, parameters);
  return { rows: page.map((row) => ({ ...row, value: toRonIfKnown(row.value) })), total };
}

export async function totalStockValue(
  sql: Sql,
  scope: StockValueScope,
  now: Date,
): Promise<StockValueTotals> {
  const [sums] = await rows<InBani<Omit<StockValueTotals, 'day'>>>(
    sql,
    `SELECT count(*) AS products, ${SUMS} FROM ${SHELF} HAVING count(*) > 0`,
    parametersOf(scope, now),
  );
  const day = valuedDay(scope, now);
  return sums
    ? { ...sums, day, value: toRonIfKnown(sums.value) }
    : { day, products: 0, units: 0, unknownUnits: 0, value: 0 };
}

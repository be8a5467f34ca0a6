import type { MarginReport, MarginRow, MarginSums, MarginTotals, Period } from '@rigshop/contracts/payments';
import type { Language, Paging } from '@rigshop/contracts/wire';
import { toRon, toRonIfKnown, type Bani } from '@rigshop/money';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import type { Page } from '@rigshop/service-kit/serve';
import { refuseWrongPeriod } from '../sales/report';

/** What a report's rows are called: the language of products' names, and each category's name by its slug. */
export interface Naming {
  language: Language;
  categories: Record<string, string>;
}

interface Sums {
  net: Bani;
  covered_net: Bani;
  goods_cost: Bani | null;
  fees: Bani;
  margin: Bani | null;
  unknown_lines: number;
}

const AMOUNTS = ['net', 'covered_net', 'goods_cost', 'fees', 'margin', 'unknown_lines'];
/** A sum passes over what is unknown, and is null when all of it is. */
const SUMS = AMOUNTS.map((name) => `sum(${name})::bigint AS ${name}`).join(', ');
const IN_PERIOD = 'day BETWEEN $1 AND $2';

/** `$3` is the `Naming`. */
const GROUPINGS: Record<MarginReport['by'], { from: string; name: string; byName: string }> = {
  order: {
    from: `(SELECT order_id AS key, 1 AS count, day, ${AMOUNTS.join()} FROM margin_orders WHERE ${IN_PERIOD}) AS sums`,
    name: "to_char(day, 'YYYY-MM-DD')",
    byName: 'day',
  },
  month: {
    from: `(SELECT to_char(day, 'YYYY-MM') AS key, sum(count)::int AS count, ${SUMS} FROM (
       SELECT day, count(*), ${SUMS} FROM margin_orders WHERE ${IN_PERIOD} GROUP BY day) AS days GROUP BY 1) AS sums`,
    name: 'key',
    byName: 'key',
  },
  product: {
    from: `(SELECT item AS key, sum(units) AS count, ${SUMS} FROM margin_lines WHERE ${IN_PERIOD} GROUP BY 1) AS sums
       LEFT JOIN (SELECT item AS key, name ->> ($3::jsonb ->> 'language') AS title FROM sale_items) AS items USING (key)`,
    name: "coalesce(title, '')",
    byName: 'lower(title)',
  },
  category: {
    from: `(SELECT category AS key, coalesce($3::jsonb -> 'categories' ->> category, category) AS title, sum(units) AS count, ${SUMS}
       FROM margin_lines WHERE ${IN_PERIOD} GROUP BY 1) AS sums`,
    name: 'title',
    byName: 'lower(title)',
  },
};

const SORTS: Record<Exclude<MarginReport['sort'], 'name'>, string> = {
  count: 'count',
  net: 'net',
  goodsCost: 'goods_cost',
  fees: 'fees',
  margin: 'margin',
  percent: 'margin::float8 / nullif(covered_net, 0)',
};

const FILTERS = { unknown: 'unknown_lines > 0', loss: 'margin < 0' };

function toSums(sums: Sums): MarginSums {
  return {
    net: toRon(sums.net),
    coveredNet: toRon(sums.covered_net),
    goodsCost: toRonIfKnown(sums.goods_cost),
    fees: toRon(sums.fees),
    margin: toRonIfKnown(sums.margin),
    unknownLines: sums.unknown_lines,
  };
}

export async function listMargins(
  sql: Sql,
  query: MarginReport & Paging,
  naming: Naming,
): Promise<Page<MarginRow>> {
  refuseWrongPeriod(query);
  const { by, sort, direction, only, limit, offset } = query;
  const { from, name, byName } = GROUPINGS[by];
  const order = `ORDER BY ${sort === 'name' ? byName : SORTS[sort]} ${direction} NULLS LAST, found.key`;
  // Orders are many and cheap to find twice. The other groupings are few and dear to add up.
  const found = `WITH found AS ${by === 'order' ? 'NOT' : ''} MATERIALIZED (
    SELECT * FROM ${from} WHERE $3::jsonb IS NOT NULL AND ${only ? FILTERS[only] : 'true'})`;
  const parameters = [query.from, query.to, JSON.stringify(naming)];
  const page = await rows<Sums & Pick<MarginRow, 'key' | 'name' | 'count'> & { total: number }>(
    sql,
    `${found} SELECT key::text, ${name} AS name, count, ${AMOUNTS.join()}, (SELECT count(*) FROM found) AS total
     FROM (SELECT * FROM found ${order} LIMIT $4 OFFSET $5) AS found ${order}`,
    [...parameters, limit, offset],
  );
  const [total = 0] = page[0]
    ? [page[0].total]
    : await values<number>(sql, `${found} SELECT count(*) FROM found`, parameters);
  return {
    rows: page.map((row) => ({ by, key: row.key, name: row.name, count: row.count, ...toSums(row) })),
    total,
  };
}

const NO_SALES: Sums = { net: 0, covered_net: 0, goods_cost: 0, fees: 0, margin: 0, unknown_lines: 0 };

export async function totalMargins(sql: Sql, period: Period): Promise<MarginTotals> {
  refuseWrongPeriod(period);
  const [totals] = await rows<Sums & Pick<MarginTotals, 'orders' | 'waiting'>>(
    sql,
    `SELECT count(*) AS orders, (SELECT count(DISTINCT order_id) FROM margins_due) AS waiting, ${SUMS}
     FROM margin_orders WHERE ${IN_PERIOD}`,
    [period.from, period.to],
  );
  const { orders = 0, waiting = 0 } = totals ?? {};
  return { orders, waiting, ...toSums(totals && orders > 0 ? totals : NO_SALES) };
}

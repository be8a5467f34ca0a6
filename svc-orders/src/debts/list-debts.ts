import { AGES } from '@rigshop/contracts/debt-ages';
import type { AgedAmounts, DebtFilter, Debtor, DebtTotals } from '@rigshop/contracts/orders';
import type { Paging } from '@rigshop/contracts/wire';
import { toRon, type Bani } from '@rigshop/money';
import type { Day } from '@rigshop/romania/calendar';
import { rows, type Sql } from '@rigshop/service-kit/database';
import type { Page } from '@rigshop/service-kit/serve';
import { readOrders } from '../db/order-store';
import type { Order } from '../lifecycle/order';

type Aged = Record<keyof AgedAmounts, Bani>;

const DAYS_LATE = 'coalesce($1::date - due_on, 0)';
const SUMS = Object.entries(AGES)
  .map(
    ([name, [first, last]]) =>
      `coalesce(sum(amount) FILTER (WHERE ${DAYS_LATE} BETWEEN ${first} AND ${last}), 0)::bigint AS "${name}"`,
  )
  .join();
const FILTERED = `FROM order_debts WHERE kind = coalesce($2, kind) AND ($3::text IS NULL OR due_on < $1)`;

function inRon<Row extends Aged>(row: Row): Omit<Row, keyof Aged> & AgedAmounts {
  const amounts = (Object.keys(AGES) as (keyof Aged)[]).map((age) => [age, toRon(row[age])]);
  return { ...row, ...(Object.fromEntries(amounts) as AgedAmounts) };
}

export async function listDebtors(sql: Sql, query: DebtFilter & Paging, today: Day): Promise<Page<Debtor>> {
  const [page] = await rows<Page<Omit<Debtor, keyof Aged> & Aged>>(
    sql,
    `WITH debtors AS MATERIALIZED (
       SELECT min(id) AS id, kind, max(name) AS name, count(*) AS orders, min(due_on) AS since, ${SUMS} ${FILTERED} GROUP BY debtor, kind)
     SELECT (SELECT count(*) FROM debtors) AS total, (SELECT coalesce(json_agg(shown), '[]')
       FROM (SELECT * FROM debtors ORDER BY since, total DESC, id LIMIT $4 OFFSET $5) AS shown) AS rows`,
    [today, query.kind, query.age, query.limit, query.offset],
  );
  return { rows: page?.rows.map(inRon) ?? [], total: page?.total ?? 0 };
}

export async function totalDebts(sql: Sql, { kind, age }: DebtFilter, today: Day): Promise<DebtTotals> {
  const [totals] = await sql.query<[Aged & { overdueOrders: number }]>(
    `SELECT count(*) FILTER (WHERE due_on < $1) AS "overdueOrders", ${SUMS} ${FILTERED}`,
    [today, kind, age],
  );
  return inRon(totals);
}

/** None once the order that names the row is paid. */
export async function ordersOfDebtor(
  sql: Sql,
  orderId: string,
  { limit, offset }: Paging,
): Promise<Page<Order>> {
  const [{ ids, total }] = await sql.query<[{ ids: string[]; total: number }]>(
    `WITH theirs AS (SELECT id, due_on FROM order_debts WHERE (debtor, kind) = (SELECT debtor, kind FROM order_debts WHERE id = $1))
     SELECT (SELECT count(*) FROM theirs) AS total, ARRAY(SELECT id FROM theirs ORDER BY due_on, id LIMIT $2 OFFSET $3) AS ids`,
    [orderId, limit, offset],
  );
  return { rows: await readOrders(sql, ids), total };
}

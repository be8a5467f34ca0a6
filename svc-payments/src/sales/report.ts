import { MAX_PERIOD_DAYS, type Period, type SalesReport, type Takings } from '@rigshop/contracts/payments';
import type { Language } from '@rigshop/contracts/wire';
import { minus, sum, toRon, type Bani } from '@rigshop/money';
import { daysBetween, type Day } from '@rigshop/romania/calendar';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { invalid } from '@rigshop/service-kit/errors';
import { describeItem, REST } from './attribute';

const BEST_SELLERS = 10;

interface SalesDay {
  day: Day;
  received: Bani;
  refunded: Bani;
  orders: number;
  unassigned: Bani;
}

interface Item {
  item: number;
  name: string;
  units: number;
  amount: Bani;
  ofAllItems: Bani;
}

function toTakings(days: SalesDay[]): Takings {
  const [received, refunded] = [sum(days.map((day) => day.received)), sum(days.map((day) => day.refunded))];
  return {
    received: toRon(received),
    refunded: toRon(refunded),
    revenue: toRon(minus(received, refunded)),
    orders: sum(days.map(({ orders }) => orders)),
  };
}

export function refuseWrongPeriod({ from, to }: Period): void {
  const length = daysBetween(from, to) + 1;
  if (length < 1 || length > MAX_PERIOD_DAYS)
    throw invalid({ to: `A period runs forwards, for at most ${MAX_PERIOD_DAYS} days` });
}

/** A correction counts against the row that it reverses, as in the accountant's export. */
export async function salesReport(sql: Sql, { from, to }: Period, language: Language): Promise<SalesReport> {
  refuseWrongPeriod({ from, to });
  const [days, items] = await Promise.all([
    rows<SalesDay>(
      sql,
      `WITH money AS (
         SELECT day, sum(amount) FILTER (WHERE refund_id IS NULL) AS received, -sum(amount) FILTER (WHERE refund_id IS NOT NULL) AS refunded
         FROM ledger WHERE day BETWEEN $1 AND $2 GROUP BY day),
       rest AS (
         SELECT day, sum(units) AS orders, sum(amount) AS unassigned
         FROM sale_lines WHERE item = ${REST} AND day BETWEEN $1 AND $2 GROUP BY day)
       SELECT to_char(day, 'YYYY-MM-DD') AS day, coalesce(received, 0)::bigint AS received, coalesce(refunded, 0)::bigint AS refunded,
         coalesce(orders, 0) AS orders, coalesce(unassigned, 0)::bigint AS unassigned
       FROM (SELECT $1::date + generate_series(0, $2::date - $1::date) AS day) AS period
       LEFT JOIN money USING (day) LEFT JOIN rest USING (day) ORDER BY period.day`,
      [from, to],
    ),
    rows<Item>(
      sql,
      `SELECT best.*, name ->> $3 AS name FROM (
         SELECT item, sum(units) AS units, sum(amount)::bigint AS amount, (sum(sum(amount)) OVER ())::bigint AS "ofAllItems"
         FROM sale_lines WHERE item <> ${REST} AND day BETWEEN $1 AND $2
         GROUP BY item ORDER BY 3 DESC, item LIMIT ${BEST_SELLERS}) AS best
       LEFT JOIN sale_items USING (item) ORDER BY amount DESC, item`,
      [from, to, language],
    ),
  ]);

  const best = items.filter(({ amount }) => amount > 0);
  return {
    days: days.map((each) => ({ day: each.day, ...toTakings([each]) })),
    total: toTakings(days),
    bestSellers: best.map(({ item, name, units, amount }) => ({
      ...describeItem(item),
      name,
      units,
      revenue: toRon(amount),
    })),
    otherItems: toRon(minus(items[0]?.ofAllItems ?? 0, ...best.map(({ amount }) => amount))),
    unassigned: toRon(sum(days.map(({ unassigned }) => unassigned))),
  };
}

import { MAX_PERIOD_DAYS, type Period, type SalesReport, type Takings } from '@rigshop/contracts/payments';
import type { Language } from '@rigshop/contracts/wire';
import { minus, sum, toRon, type Bani } from '@rigshop/money';
import { addDays, daysBetween, type Day } from '@rigshop/romania/calendar';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { invalid } from '@rigshop/service-kit/errors';
import { REST } from './attribute';

const BEST_SELLERS = 10;

interface LedgerDay {
  day: Day;
  received: Bani;
  refunded: Bani;
}

interface RestDay {
  day: Day;
  orders: number;
  amount: Bani;
}

interface Item {
  item: number;
  name: string;
  units: number;
  amount: Bani;
  ofAllItems: Bani;
}

function toTakings(ledger: (LedgerDay | undefined)[], rest: (RestDay | undefined)[]): Takings {
  const received = sum(ledger.map((day) => day?.received ?? 0));
  const refunded = sum(ledger.map((day) => day?.refunded ?? 0));
  return {
    received: toRon(received),
    refunded: toRon(refunded),
    revenue: toRon(minus(received, refunded)),
    orders: sum(rest.map((day) => day?.orders ?? 0)),
  };
}

/** A correction counts against the row that it reverses, as in the accountant's export. */
export async function salesReport(sql: Sql, { from, to }: Period, language: Language): Promise<SalesReport> {
  const length = daysBetween(from, to) + 1;
  if (length < 1 || length > MAX_PERIOD_DAYS)
    throw invalid({ to: `A period runs forwards, for at most ${MAX_PERIOD_DAYS} days` });

  const [ledger, rest, items] = await Promise.all([
    rows<LedgerDay>(
      sql,
      `SELECT to_char(day, 'YYYY-MM-DD') AS day,
         coalesce(sum(amount) FILTER (WHERE refund_id IS NULL), 0)::bigint AS received,
         -coalesce(sum(amount) FILTER (WHERE refund_id IS NOT NULL), 0)::bigint AS refunded
       FROM ledger WHERE day BETWEEN $1 AND $2 GROUP BY ledger.day`,
      [from, to],
    ),
    rows<RestDay>(
      sql,
      `SELECT to_char(day, 'YYYY-MM-DD') AS day, sum(units) AS orders, sum(amount)::bigint AS amount
       FROM sale_lines WHERE item = ${REST} AND day BETWEEN $1 AND $2 GROUP BY sale_lines.day`,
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

  const ledgerOn = new Map(ledger.map((row) => [row.day, row]));
  const restOn = new Map(rest.map((row) => [row.day, row]));
  const best = items.filter(({ amount }) => amount > 0);
  return {
    days: Array.from({ length }, (_day, at) => addDays(from, at)).map((day) => ({
      day,
      ...toTakings([ledgerOn.get(day)], [restOn.get(day)]),
    })),
    total: toTakings(ledger, rest),
    bestSellers: best.map(({ item, name, units, amount }) => ({
      type: item > 0 ? 'product' : 'service',
      id: Math.abs(item),
      name,
      units,
      revenue: toRon(amount),
    })),
    otherItems: toRon(minus(items[0]?.ofAllItems ?? 0, ...best.map(({ amount }) => amount))),
    unassigned: toRon(sum(rest.map(({ amount }) => amount))),
  };
}

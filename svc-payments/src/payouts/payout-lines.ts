import { payoutEvents } from '@rigshop/contracts/orders';
import { addDays, type Day } from '@rigshop/romania/calendar';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import type { CreditRow } from '../db/statements';
import { LAG_DAYS, type PayoutLine, type PayoutList } from './match-payout';

/** Of a `line`: the one order that has its number now. Of parcels that left before payments followed them, only the event knows. */
const ORDER_OF_LINE = `(
  SELECT CASE count(*) WHEN 1 THEN min(order_id) WHEN 0 THEN
    (SELECT line.order_id WHERE NOT EXISTS (SELECT FROM order_parcels WHERE order_id = line.order_id)) END
  FROM order_parcels WHERE numbers @> ARRAY[line.number])`;

/** A courier's list is its word, and moves no money: an order is paid by the bank credit that the list explains. */
export const payoutSubscription: Subscription = {
  source: 'orders',
  topic: 'payout',
  handlers: [
    on(payoutEvents.listed, async (sql, { courier, day, parcels }) => {
      await sql.query(
        `INSERT INTO payout_lines (courier, day, number, amount, order_id)
         SELECT $1, $2, * FROM json_to_recordset($3) AS listed (number text, amount bigint, "orderId" text)
         ON CONFLICT DO NOTHING`,
        [courier, day, JSON.stringify(parcels)],
      );
    }),
  ],
};

/** The days of the lists that credits of these days may be for. */
function listDays(first: Day, last = first): [Day, Day] {
  return [addDays(first, -LAG_DAYS.most), addDays(last, -LAG_DAYS.least)];
}

export function openLists(sql: Sql, firstCredit: Day, lastCredit: Day): Promise<PayoutList[]> {
  return rows(
    sql,
    `SELECT courier, day, sum(amount)::bigint AS total, count(*) AS parcels FROM payout_lines
     WHERE credit_id IS NULL AND day BETWEEN $1 AND $2 GROUP BY day, courier ORDER BY day, courier`,
    listDays(firstCredit, lastCredit),
  );
}

export function linesOf(sql: Sql, { courier, day }: PayoutList): Promise<PayoutLine[]> {
  return rows(
    sql,
    `SELECT number, amount, ${ORDER_OF_LINE} AS "orderId",
       EXISTS (SELECT FROM payout_lines WHERE number = line.number AND courier = line.courier AND credit_id IS NOT NULL) AS "isRepeat"
     FROM payout_lines AS line WHERE credit_id IS NULL AND courier = $1 AND day = $2 ORDER BY id`,
    [courier, day],
  );
}

/** Each order that a credit paid as ramburs takes one line off the open lists: of its amount if there is one, and of the nearest day. */
export async function tieLines(sql: Sql, { id, day }: Pick<CreditRow, 'id' | 'day'>): Promise<void> {
  await sql.query(
    `WITH paid AS (
       SELECT ledger.order_id, ledger.amount FROM credit_parts JOIN ledger ON id = payment_id
       WHERE credit_id = $1 AND (method = 'cash' OR linked)),
     open AS MATERIALIZED (
       SELECT id, day, amount, ${ORDER_OF_LINE} AS order_id FROM payout_lines AS line
       WHERE credit_id IS NULL AND day BETWEEN $3 AND $4 AND EXISTS (SELECT FROM paid))
     UPDATE payout_lines SET credit_id = $1 WHERE id IN (
       SELECT DISTINCT ON (order_id) id FROM open JOIN paid USING (order_id)
       ORDER BY order_id, open.amount <> paid.amount, day > $2, day DESC, id)`,
    [id, day, ...listDays(day)],
  );
}

export async function untieLines(sql: Sql, creditId: string): Promise<void> {
  await sql.query('UPDATE payout_lines SET credit_id = NULL WHERE credit_id = $1', [creditId]);
}

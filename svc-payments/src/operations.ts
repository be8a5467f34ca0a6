import { formatLei, type Bani } from '@rigshop/money';
import type { Db, Operations } from '@rigshop/service-kit/operations';
import { EVENT_TABLE_RULES } from '@rigshop/service-kit/table-rules';
import { checkCashBook } from './cash-book/check-cash-book';
import { tables } from './db/tables';
import { checkMargins } from './margins/check-margins';

const ORDER_FACTS = `
  SELECT order_id AS "orderId",
    (SELECT json_build_object('received', total_received, 'refunded', total_refunded)
     FROM ledger WHERE order_id = accounts.order_id ORDER BY position DESC LIMIT 1) AS ledger,
    ARRAY(SELECT json_build_object('amount', amount, 'lines', lines, 'createdAt', created_at)
          FROM refunds WHERE order_id = accounts.order_id) AS refunds,
    ARRAY(SELECT json_build_object('amount', receipt.amount, 'receivedAt', receipt.recorded_at, 'reversedAt', correction.recorded_at)
          FROM ledger AS receipt JOIN ledger AS correction ON correction.corrects_id = receipt.id
          WHERE receipt.order_id = accounts.order_id AND receipt.kind = 'receipt') AS reversed
  FROM accounts`;

async function checkLedger(db: Db): Promise<string[]> {
  const unrecorded = await db.query<{ id: string }>(
    `SELECT order_id AS id FROM attempts WHERE state = 'paid' AND NOT EXISTS (SELECT FROM ledger WHERE attempt_id = attempts.id)`,
  );
  const unbalanced = await db.query<{ id: string; received: Bani; refunded: Bani; sum: Bani }>(
    `SELECT * FROM (
       SELECT DISTINCT ON (order_id) order_id AS id, total_received::float AS received, total_refunded::float AS refunded,
         sum(amount) OVER (PARTITION BY order_id)::float AS sum
       FROM ledger ORDER BY order_id, position DESC) AS totals
     WHERE received - refunded <> sum`,
  );
  return [
    ...unrecorded.map(({ id }) => `Order ${id} was charged online, and the ledger has no row for it`),
    ...unbalanced.map(
      ({ id, received, refunded, sum }) =>
        `Order ${id}'s ledger rows add up to ${formatLei(sum)}, and its totals say ${formatLei(received)} received and ${formatLei(refunded)} refunded`,
    ),
  ];
}

async function checkFees(db: Db): Promise<string[]> {
  const wrong = await db.query<{ day: string; amount: Bani; kept: Bani; counted: Bani }>(
    `SELECT day, amount::float, kept::float, counted::float FROM (
       SELECT day, amount, coalesce(counted, 0) AS counted,
         CASE WHEN state = 'settled' THEN greatest(placed - amount, 0) ELSE 0 END AS kept
       FROM bank_credits
         LEFT JOIN (SELECT credit_id AS id, sum(amount) AS placed FROM credit_parts GROUP BY 1) AS parts USING (id)
         LEFT JOIN (SELECT credit_id AS id, sum(amount) AS counted FROM costs GROUP BY 1) AS fees USING (id)) AS credits
     WHERE kept <> counted`,
  );
  return wrong.map(
    ({ day, amount, kept, counted }) =>
      `The credit of ${formatLei(amount)} on ${day} came ${formatLei(kept)} short, and its fees add up to ${formatLei(counted)}`,
  );
}

export const payments = {
  tables: { ...EVENT_TABLE_RULES, ...tables },
  checks: {
    'Payments against orders': async (db: Db) => [...(await checkLedger(db)), ...(await checkFees(db))],
    'Cash book': checkCashBook,
    Margins: checkMargins,
  },
  orderFacts: ORDER_FACTS,
  pauses: true,

  /** For the drill. */
  ledgerRows: (db: Db): Promise<{ id: string; amount: number }[]> =>
    db.query('SELECT order_id AS id, amount::int FROM ledger'),
} satisfies Operations;

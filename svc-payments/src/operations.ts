import { formatLei, type Bani } from '@rigshop/money';
import type { Db, Operations } from '@rigshop/service-kit/operations';
import { EVENT_TABLE_RULES } from '@rigshop/service-kit/table-rules';
import { tables } from './db/tables';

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

export const payments = {
  tables: { ...EVENT_TABLE_RULES, ...tables },
  checks: { 'Payments against orders': checkLedger },
  orderFacts: ORDER_FACTS,
  pauses: true,

  /** For the drill. */
  ledgerRows: (db: Db): Promise<{ id: string; amount: number }[]> =>
    db.query('SELECT order_id AS id, amount::int FROM ledger'),
} satisfies Operations;

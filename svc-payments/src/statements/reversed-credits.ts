import { addDays, type Day } from '@rigshop/romania/calendar';
import type { Sql } from '@rigshop/service-kit/database';

/** How long after a credit its bank may take it back. */
const REVERSIBLE_DAYS = 30;

/**
 * Warns of the credits that a reversal in any statement may undo, whichever came first: those of its amount with its
 * reference, or else with its order's number, or else all of that amount. No money is moved.
 */
export async function markReversed(sql: Sql, firstDay: Day, lastDay: Day): Promise<void> {
  await sql.query(
    `WITH reversals AS (
       SELECT DISTINCT reversal.* FROM statements,
         jsonb_to_recordset(reversals) AS reversal (day text, amount bigint, reference text, numbers text[])
       WHERE last_day >= $1 AND reversal.day BETWEEN $1 AND $2),
     candidates AS (
       SELECT id, rank() OVER (PARTITION BY reversal.* ORDER BY
           credit.reference <> '' AND credit.reference = reversal.reference DESC, credit.numbers && reversal.numbers DESC) AS place
       FROM reversals AS reversal JOIN bank_credits AS credit ON credit.amount = reversal.amount
         AND credit.day BETWEEN to_char(reversal.day::date - ${REVERSIBLE_DAYS}, 'YYYY-MM-DD') AND reversal.day)
     UPDATE bank_credits SET warning = 'reversed' WHERE id IN (SELECT id FROM candidates WHERE place = 1)`,
    [firstDay, addDays(lastDay, REVERSIBLE_DAYS)],
  );
}

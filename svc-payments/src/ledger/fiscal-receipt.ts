import { dayOf } from '@rigshop/romania/calendar';
import { fold } from '@rigshop/romania/text';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import type { LedgerRow } from '../db/schema';

const TILL_LOCK = 4;

/** What is printed before the number, and says nothing of which receipt it is. */
const LABELS = ['bf', 'b', 'f', 'bon', 'bonul', 'fiscal', 'nr', 'no'];

type Rung = Pick<LedgerRow, 'orderId' | 'method' | 'fiscalReceipt'>;

/** `BF 0042`, `nr. 42` and `42` are one receipt, and `2/0042` is another till's. */
function receiptKey(typed: string): string {
  const parts = fold(typed).match(/\d+|\p{L}+/gu) ?? [];
  return parts
    .filter((part) => !LABELS.includes(part))
    .map((part) => part.replace(/^0+(?=\d)/, ''))
    .join(' ');
}

/**
 * A till counts from 1 again after each day's Z report, so a number is taken only for its day. One receipt can be
 * paid part in cash and part by card, and one that was reversed is free again.
 */
export async function refuseRepeatedReceipt(
  sql: Sql,
  { orderId, method, fiscalReceipt }: Rung,
  now: Date,
): Promise<void> {
  const key = receiptKey(fiscalReceipt);
  if (key === '') return;
  await sql.query('SELECT pg_advisory_xact_lock($1)', [TILL_LOCK]);
  const today = await rows<Rung>(
    sql,
    `SELECT order_id AS "orderId", method, fiscal_receipt AS "fiscalReceipt" FROM ledger
     WHERE day = $1 AND fiscal_receipt <> '' AND NOT EXISTS (SELECT FROM ledger AS correction WHERE correction.corrects_id = ledger.id)`,
    [dayOf(now)],
  );
  const taken = today.find(
    (row) => receiptKey(row.fiscalReceipt) === key && (row.orderId !== orderId || row.method === method),
  );
  if (taken)
    throw new ApiError(
      409,
      'fiscal_receipt_taken',
      `Today's fiscal receipt ${taken.fiscalReceipt} is recorded on order ${taken.orderId}. For another till or day, put its Z report's number first, as in 318/42`,
      { orderId: taken.orderId },
    );
}

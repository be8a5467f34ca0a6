import type { Paging } from '@rigshop/contracts/wire';
import { dayOf } from '@rigshop/romania/calendar';
import { fold } from '@rigshop/romania/text';
import { rows, takeTurn, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';
import { pageOfTable } from '@rigshop/service-kit/table';
import { Raw } from 'typeorm';
import { Ledger, type LedgerRow } from '../db/schema';

/** What is printed before the number, and says nothing of which receipt it is. */
const LABELS = ['bf', 'b', 'f', 'bon', 'bonul', 'fiscal', 'nr', 'no'];

type TillReceipt = Pick<LedgerRow, 'orderId' | 'method' | 'fiscalReceipt'>;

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
  { orderId, method, fiscalReceipt }: TillReceipt,
  now: Date,
): Promise<void> {
  const key = receiptKey(fiscalReceipt);
  if (key === '') return;
  await takeTurn(sql, 'till');
  const today = await rows<TillReceipt>(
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

/** A receipt matches when it has the parts that were typed, in their order, and ends with the same number. */
export async function findFiscalReceipts(sql: Sql, search: string, paging: Paging): Promise<Page<LedgerRow>> {
  const parts = receiptKey(search).split(' ');
  const number = parts.findLast((part) => /\d/.test(part));
  if (!number) return { rows: [], total: 0 };
  const pattern = parts.map((part) => (/\d/.test(part) ? `(?<!\\d)0*${part}(?!\\d)` : part)).join('.*');
  // The first two conditions are the index's.
  const matches = (column: string): string =>
    `${column} <> '' AND substring(${column} FROM '0*(\\d+)\\D*$') = :number AND ${column} ~* :pattern`;
  return pageOfTable(sql, Ledger, paging, {
    where: { kind: 'receipt', fiscalReceipt: Raw(matches, { number, pattern }) },
    order: { recordedAt: 'DESC', id: 'ASC' },
  });
}

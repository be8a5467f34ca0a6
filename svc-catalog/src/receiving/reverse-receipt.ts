import type { StaffMember } from '@rigshop/contracts/gateway';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { restateCosts } from '../costs/value-log';
import { lockProducts } from '../products/save-products';
import { reverseSerials } from '../serials/shelve-serials';
import { moveStock } from '../stock/move-stock';
import { uncountOnOrders } from './count-on-orders';
import { readLiveReceipt } from './find-receipts';
import { lockReceiving, refreshInvoice } from './invoices';
import { findableBy, nextNumber } from './numbers';
import { restateLines } from './restate-lines';

/** Whether the shelf has all of the receipt's units, free or reserved, and none went back to the supplier. */
async function isAllOnShelf(sql: Sql, id: number): Promise<boolean> {
  const short = await rows(
    sql,
    `SELECT FROM goods_receipt_lines AS line JOIN products ON products.id = product_id WHERE receipt_id = $1
     GROUP BY products.id HAVING stock + reserved < sum(quantity)
       OR bool_or(EXISTS (SELECT FROM supplier_credits WHERE receipt_line_id = line.id AND units_returned > 0))`,
    [id],
  );
  return short.length === 0;
}

/** A reduction that fell on these goods is settled anew, on whatever takes their place. */
function takeBackCredits(
  sql: Sql,
  id: number,
): Promise<{ invoiceId: string; id: number; productId: number; receiptId: number }[]> {
  return rows(
    sql,
    `DELETE FROM supplier_credits AS credit USING goods_receipt_lines AS lot
     WHERE lot.id = receipt_line_id AND outcome = 'reduction' AND (credit.invoice_id, line) IN (
       SELECT own.invoice_id, line FROM supplier_credits AS own JOIN goods_receipt_lines ON id = receipt_line_id
       WHERE receipt_id = $1)
     RETURNING credit.invoice_id AS "invoiceId", lot.id, product_id AS "productId", receipt_id AS "receiptId"`,
    [id],
  );
}

/** Takes a receipt's goods off the shelf as if they had never come, under a number of its own. */
export async function reverseReceipt(
  sql: Sql,
  id: number,
  reason: string,
  staff: StaffMember,
): Promise<void> {
  await lockReceiving(sql);
  const receipt = await readLiveReceipt(sql, id);
  const lines = await rows<{ id: number; productId: number; quantity: number; movementId: number }>(
    sql,
    `SELECT id, product_id AS "productId", quantity, movement_id AS "movementId" FROM goods_receipt_lines
     WHERE receipt_id = $1 AND quantity > 0 ORDER BY id`,
    [id],
  );
  const credited = await takeBackCredits(sql, id);
  await uncountOnOrders(sql, id);
  await lockProducts(
    sql,
    [...lines, ...credited].map(({ productId }) => productId),
  );
  if (!(await isAllOnShelf(sql, id))) throw new ApiError(409, 'receipt_units_left');

  const number = await nextNumber(sql, 'NIRS');
  const movements = await moveStock(
    sql,
    lines.map(({ productId, quantity, movementId }) => ({
      productId,
      change: -quantity,
      undoes: movementId,
    })),
    { cause: 'receipt_reversed', staffEmail: staff.email, note: `${number} (${receipt.number})` },
  );
  await reverseSerials(sql, id);
  await restateCosts(
    sql,
    lines.map(({ movementId }) => ({ movementId, lot: null })),
  );
  await restateLines(
    sql,
    credited.filter(({ receiptId }) => receiptId !== id),
    { cause: 'credit', reference: number, staffEmail: staff.email },
  );
  await sql.query(
    `WITH moved AS (
       UPDATE goods_receipt_lines AS line SET reversal_movement_id = made.movement
       FROM unnest($5::int[], $6::bigint[]) AS made (id, movement) WHERE line.id = made.id)
     UPDATE goods_receipts SET reversed_at = clock_timestamp(), reversal_number = $2, reversal_reason = $3, reversed_by = $4
     WHERE id = $1`,
    [id, number, reason, staff.email, lines.map((line) => line.id), movements],
  );
  await findableBy(sql, id, number);
  const invoices = receipt.invoices.map((invoice) => invoice.id);
  await sql.query('UPDATE incoming_invoices SET is_closed = false WHERE id = ANY ($1)', [invoices]);
  for (const invoiceId of new Set([...invoices, ...credited.map((credit) => credit.invoiceId)]))
    await refreshInvoice(sql, invoiceId);
  await audit(sql, staff, 'receipt.reverse', receipt.number, { reversal: number });
}

import type { CostCause } from '@rigshop/contracts/catalog';
import { nextShare, type Bani } from '@rigshop/money';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { restateCosts } from '../costs/value-log';
import { lockProducts } from '../products/save-products';
import type { Invoice } from './invoices';

export interface CostReason {
  cause: CostCause;
  reference?: string;
  staffEmail?: string;
}

/**
 * Brings receipts' lines up to date with their credits, and with a new cost before those where one is given. Each
 * change goes to the ledger, and to the list that its NIR prints.
 */
export async function restateLines(
  sql: Sql,
  lines: { id: number; cost?: Bani }[],
  { cause, reference, staffEmail }: CostReason,
): Promise<void> {
  const changed = await rows<{ productId: number; movementId: number; units: number; cost: Bani }>(
    sql,
    `WITH stated AS (
       SELECT id, line.cost AS was, coalesce(given.cost, cost_before_credits) AS before_credits,
         (SELECT coalesce(sum(lowers_cost_by), 0) FROM supplier_credits WHERE receipt_line_id = id) AS credits
       FROM unnest($1::int[], $2::bigint[]) AS given (id, cost) JOIN goods_receipt_lines AS line USING (id)
       WHERE quantity > 0),
     saved AS (
       UPDATE goods_receipt_lines AS line SET cost_before_credits = before_credits, cost = greatest(before_credits - credits, 0)
       FROM stated WHERE stated.id = line.id AND before_credits IS NOT NULL RETURNING line.*, was),
     changed AS (SELECT * FROM saved WHERE cost IS DISTINCT FROM was),
     logged AS (
       INSERT INTO goods_cost_changes (line_id, cause, reference, staff_email, cost)
       SELECT id, $3, $4, $5, cost FROM changed ORDER BY id)
     SELECT product_id AS "productId", movement_id AS "movementId", quantity AS units, cost FROM changed`,
    [lines.map(({ id }) => id), lines.map(({ cost }) => cost), cause, reference, staffEmail],
  );
  if (changed.length === 0) return;
  await lockProducts(
    sql,
    changed.map(({ productId }) => productId),
  );
  await restateCosts(
    sql,
    changed.map(({ movementId, units, cost }) => ({ movementId, lot: { units, cost } })),
  );
}

/** Gives each part delivery its share of a product's cost, so that the parts add up to the invoice to the ban. */
export function costTaker(
  { goods, exchangeRate }: Invoice,
  takenBefore: Map<number, number>,
): (productId: number, quantity: number) => Bani | null {
  const taken = new Map(takenBefore);
  return (productId, quantity) => {
    const [lot, before] = [goods.get(productId), taken.get(productId) ?? 0];
    taken.set(productId, before + quantity);
    return lot && exchangeRate !== null ? nextShare(lot.cost, before, quantity, lot.units) : null;
  };
}

/** Gives everything that was received on an invoice the cost that the invoice now says. */
export async function restateInvoice(sql: Sql, invoice: Invoice, staffEmail?: string): Promise<void> {
  const lines = await rows<{ id: number; productId: number; quantity: number }>(
    sql,
    `SELECT line.id, product_id AS "productId", quantity FROM goods_receipt_lines AS line
     JOIN goods_receipts ON goods_receipts.id = receipt_id WHERE invoice_id = $1 AND reversed_at IS NULL ORDER BY line.id`,
    [invoice.id],
  );
  const take = costTaker(invoice, new Map());
  await restateLines(
    sql,
    lines.map(({ id, productId, quantity }) => ({ id, cost: take(productId, quantity) ?? undefined })),
    { cause: 'invoice', reference: invoice.number, staffEmail },
  );
}

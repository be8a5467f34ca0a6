import type { CreditOutcome, CreditSettlement } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { minus, most, share, spread, sum, type Bani } from '@rigshop/money';
import { codeKey } from '@rigshop/romania/text';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { lockProducts } from '../products/save-products';
import { sendSerialsBack } from '../serials/shelve-serials';
import { moveStock } from '../stock/move-stock';
import { readLiveReceipt } from './find-receipts';
import { refuseOtherSupplier } from './find-source';
import { lineCosts, unitsOf } from './invoice-costs';
import {
  fixInvoice,
  lockReceiving,
  needsSettling,
  readInvoice,
  refreshInvoice,
  type Invoice,
} from './invoices';
import type { MatchedLine } from './paper';
import { restateLines } from './restate-lines';

/** A receipt's line that a credit may be about. */
interface Lot {
  id: number;
  receiptId: number;
  productId: number;
  movementId: number;
  quantity: number;
  /** Those that have not gone back. */
  kept: number;
  cost: Bani | null;
}

interface Effect {
  lotId?: number;
  units?: number;
  lowersCostBy?: Bani;
}

const LOTS = `SELECT * FROM (
    SELECT line.id, receipt_id AS "receiptId", product_id AS "productId", movement_id AS "movementId", quantity, cost,
      quantity - (SELECT coalesce(sum(units_returned), 0) FROM supplier_credits WHERE receipt_line_id = line.id) AS kept,
      invoice_id, supplier_id
    FROM goods_receipt_lines AS line JOIN goods_receipts ON goods_receipts.id = receipt_id WHERE reversed_at IS NULL) AS lot
  WHERE kept > 0`;

const productOf = ({ match }: MatchedLine): number | null =>
  match?.kind === 'product' ? match.productId : null;

/**
 * Itself, and the invoices that it corrects. A storno that names none may have its invoice's number. Numbers start
 * again each year, so each stands for the latest sale that had it.
 */
async function invoicesMeant(
  sql: Sql,
  { id, supplierKey, number, issuedOn, paper }: Invoice,
): Promise<string[]> {
  const namesAny = paper.corrects.length > 0;
  const corrected = await values<string>(
    sql,
    `SELECT DISTINCT ON (number_key) id FROM incoming_invoices
     WHERE supplier_key = $1 AND number_key = ANY ($2) AND paper @? '$.lines[*] ? (@.net > 0)'
       AND issued_on::date <= $3::date AND (issued_on::date > $3::date - interval '6 months' OR $4) AND id <> $5
     ORDER BY number_key, issued_on DESC, includes_vat IS NULL`,
    [supplierKey, (namesAny ? paper.corrects : [number]).map(codeKey), issuedOn, namesAny, id],
  );
  return [id, ...corrected];
}

/** The named receipt's, or those of the invoices that it corrects, or else the product's latest. Latest first. */
async function lotsFor(sql: Sql, invoice: Invoice, line: MatchedLine, receiptId?: number): Promise<Lot[]> {
  const productId = productOf(line);
  const meant = await rows<Lot>(
    sql,
    `${LOTS} AND coalesce("productId" = $1, true) AND coalesce("receiptId" = $2, invoice_id = ANY ($3)) ORDER BY id DESC`,
    [productId, receiptId, await invoicesMeant(sql, invoice)],
  );
  if (meant.length > 0 || receiptId || !productId || invoice.paper.corrects.length > 0) return meant;
  const latest = await rows<Lot>(
    sql,
    `${LOTS} AND "productId" = $1 AND supplier_id = $2 ORDER BY id DESC LIMIT 100`,
    [productId, invoice.supplierId],
  );
  return latest.filter(
    (_lot, at) => sum(latest.slice(0, at).map(({ kept }) => kept)) < Math.max(unitsOf(line), 1),
  );
}

/** It falls on the units that were kept. A lot's cost is that of all its units, so it falls by as much more. */
function reduce(lots: Lot[], amount: Bani): Effect[] {
  const worths = lots.map(({ cost, kept, quantity }) => share(cost ?? 0, kept, quantity));
  if (sum(worths) === 0) throw new ApiError(409, 'credit_has_no_goods');
  if (amount > sum(worths)) throw new ApiError(409, 'credit_exceeds_cost');
  const parts = spread(amount, worths);
  return lots.map(({ id, kept, quantity }, at) => ({
    lotId: id,
    lowersCostBy: share(parts[at] ?? 0, quantity, kept),
  }));
}

/** Units leave at the cost that they came in at, and any that no receipt has at the average. */
async function sendBack(
  sql: Sql,
  line: MatchedLine,
  lots: Lot[],
  serials: string[],
  note: string,
  staff: StaffMember,
): Promise<Effect[]> {
  const [productId, quantity] = [productOf(line), unitsOf(line)];
  if (!productId) throw new ApiError(409, 'invoice_unmatched');
  if (quantity === 0) throw new ApiError(422, 'pack_not_whole');
  const short = await rows(sql, 'SELECT FROM products WHERE id = $1 AND stock < $2', [productId, quantity]);
  if (short.length > 0) throw new ApiError(409, 'credit_units_gone');
  let left = quantity;
  const parts = [...lots, null].flatMap((lot) => {
    const units = Math.min(left, lot?.kept ?? left);
    left -= units;
    return units > 0 ? { lot, units } : [];
  });
  await moveStock(
    sql,
    parts.map(({ lot, units }) => ({ productId, change: -units, undoes: lot?.movementId })),
    { cause: 'sent_to_supplier', staffEmail: staff.email, note },
  );
  await sendSerialsBack(sql, lots[0]?.receiptId ?? null, [{ productId, quantity, serials }]);
  return parts.map(({ lot, units }) => ({ lotId: lot?.id, units }));
}

async function record(
  sql: Sql,
  invoiceId: string,
  line: number,
  outcome: CreditOutcome,
  effects: Effect[],
): Promise<void> {
  await sql.query(
    `INSERT INTO supplier_credits SELECT $1, $2, $3, "lotId", coalesce(units, 0), coalesce("lowersCostBy", 0)
     FROM json_to_recordset($4) AS effect ("lotId" int, units int, "lowersCostBy" bigint)`,
    [invoiceId, line, outcome, JSON.stringify(effects)],
  );
}

/** Does to stock and cost what the owner says that each negative line means. */
export async function settleCredits(
  sql: Sql,
  id: string,
  { receiptId, lines }: CreditSettlement,
  staff: StaffMember,
): Promise<Invoice> {
  await lockReceiving(sql);
  const invoice = await readInvoice(sql, id);
  if (receiptId) await refuseOtherSupplier(sql, invoice, (await readLiveReceipt(sql, receiptId)).supplierId);
  await fixInvoice(sql, invoice);
  const asked = lines.map((given) => {
    const line = invoice.lines[given.line - 1];
    if (!line) throw notFound('Line');
    if (!needsSettling(invoice, line)) throw new ApiError(409, 'credit_settled');
    invoice.settled.set(line.line, given.outcome);
    return { ...given, line };
  });
  const touched: (number | null)[] = [];
  for (const { line } of asked)
    touched.push(
      productOf(line),
      ...(await lotsFor(sql, invoice, line, receiptId)).map(({ productId }) => productId),
    );
  await lockProducts(
    sql,
    touched.flatMap((productId) => productId ?? []),
  );

  const costs = lineCosts(invoice.lines, invoice.terms);
  for (const { line, outcome, serials } of asked) {
    if (outcome === 'reduction' && invoice.exchangeRate === null)
      throw new ApiError(409, 'invoice_needs_rate');
    const lots = await lotsFor(sql, invoice, line, receiptId);
    const effects = {
      none: () => [{}],
      reduction: () => reduce(lots, most(minus(0, costs[line.line - 1] ?? 0), 0)),
      returned: () => sendBack(sql, line, lots, serials, invoice.number, staff),
    };
    await record(sql, invoice.id, line.line, outcome, await effects[outcome]());
    if (outcome === 'reduction')
      await restateLines(
        sql,
        lots.map((lot) => ({ id: lot.id })),
        { cause: 'credit', reference: invoice.number, staffEmail: staff.email },
      );
  }
  await audit(sql, staff, 'incoming.settle', invoice.number, {
    lines: lines.map(({ line, outcome }) => ({ line, outcome })),
  });
  return refreshInvoice(sql, id);
}

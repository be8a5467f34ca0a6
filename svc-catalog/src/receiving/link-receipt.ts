import type { StaffMember } from '@rigshop/contracts/gateway';
import { codeKey } from '@rigshop/romania/text';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { lockProducts } from '../products/save-products';
import { readLiveReceipt } from './find-receipts';
import { refuseOtherSupplier } from './find-source';
import {
  fixInvoice,
  hasRoomFor,
  lockReceiving,
  readInvoice,
  refreshInvoice,
  unitsByProduct,
  unitsLeft,
  type Invoice,
} from './invoices';
import { findableBy } from './numbers';
import { restateInvoice } from './restate-lines';

const LINKABLE_SHOWN = 10;

interface Line {
  id: number;
  productId: number;
  quantity: number;
  hasCost: boolean;
  invoiceId: string | null;
}

/** Of `line`: it has no invoice, or one that the supplier has corrected since, as a storno and a new invoice do. */
const AWAITS_INVOICE = `quantity > 0 AND (line.invoice_id IS NULL OR EXISTS (
  SELECT FROM incoming_invoices AS old JOIN incoming_invoices AS storno USING (supplier_key)
  WHERE old.id = line.invoice_id AND old.id <> $1 AND storno.issued_on >= old.issued_on
    AND old.number_key IN (SELECT regexp_replace(lower(number), '[^[:alnum:]]', '', 'g')
      FROM jsonb_array_elements_text(storno.paper -> 'corrects') AS corrected (number))
    AND NOT EXISTS (SELECT FROM supplier_credits WHERE invoice_id = storno.id AND outcome <> 'none')))`;

/** The ids of the supplier's latest receipts that have goods which this invoice awaits. */
export function linkableReceipts(sql: Sql, invoice: Invoice): Promise<number[]> {
  return values(
    sql,
    `SELECT DISTINCT receipt_id FROM goods_receipt_lines AS line JOIN goods_receipts ON goods_receipts.id = receipt_id
     WHERE supplier_id = $2 AND reversed_at IS NULL AND product_id = ANY ($3) AND ${AWAITS_INVOICE}
       AND received_at BETWEEN $4::date - interval '60 days' AND $4::date + interval '6 months'
     ORDER BY 1 DESC LIMIT ${LINKABLE_SHOWN}`,
    [
      invoice.id,
      invoice.supplierId,
      [...invoice.goods.keys()].filter((id) => unitsLeft(invoice, id) > 0),
      invoice.issuedOn,
    ],
  );
}

function linesAwaiting(sql: Sql, invoice: Invoice, receiptId: number): Promise<Line[]> {
  return rows<Line>(
    sql,
    `SELECT id, product_id AS "productId", quantity, cost IS NOT NULL AS "hasCost", invoice_id AS "invoiceId"
     FROM goods_receipt_lines AS line WHERE receipt_id = $2 AND ${AWAITS_INVOICE}`,
    [invoice.id, receiptId],
  );
}

async function link(
  sql: Sql,
  invoice: Invoice,
  receiptId: number,
  lines: Line[],
  staffEmail?: string,
): Promise<Invoice> {
  await fixInvoice(sql, invoice);
  await lockProducts(sql, [...invoice.goods.keys()]);
  await sql.query('UPDATE goods_receipt_lines SET invoice_id = $1 WHERE id = ANY ($2)', [
    invoice.id,
    lines.map(({ id }) => id),
  ]);
  await sql.query('UPDATE goods_receipts SET document_number = $2 WHERE id = $1', [
    receiptId,
    invoice.number,
  ]);
  await findableBy(sql, receiptId, invoice.number);
  for (const replaced of new Set(lines.flatMap(({ invoiceId }) => invoiceId ?? []))) {
    await sql.query('UPDATE incoming_invoices SET is_closed = true WHERE id = $1', [replaced]);
    await refreshInvoice(sql, replaced);
  }
  await restateInvoice(sql, invoice, staffEmail);
  return refreshInvoice(sql, invoice.id);
}

/** For an invoice that came after its goods. They take its costs, and no stock moves. */
export async function linkReceipt(
  sql: Sql,
  invoiceId: string,
  { receiptId, acceptsExcess }: { receiptId: number; acceptsExcess: boolean },
  staff: StaffMember,
): Promise<Invoice> {
  await lockReceiving(sql);
  const invoice = await readInvoice(sql, invoiceId);
  const receipt = await readLiveReceipt(sql, receiptId);
  await refuseOtherSupplier(sql, invoice, receipt.supplierId);
  const lines = (await linesAwaiting(sql, invoice, receiptId)).filter(({ productId }) =>
    invoice.goods.has(productId),
  );
  if (lines.length === 0 && receipt.invoices.some(({ id }) => id === invoice.id)) return invoice;
  if (lines.length === 0) throw new ApiError(409, 'nothing_to_link');
  if (!acceptsExcess && !hasRoomFor(invoice, lines)) throw new ApiError(409, 'invoice_exceeded');
  await audit(sql, staff, 'receipt.link', receipt.number, { invoice: invoice.number });
  return link(sql, invoice, receiptId, lines, staff.email);
}

/** The receipts that have no invoice, and whose goods this one has room for. Oldest first. */
async function fittingReceipts(sql: Sql, invoice: Invoice): Promise<[id: number, lines: Line[]][]> {
  const fitting: [number, Line[]][] = [];
  for (const id of (await linkableReceipts(sql, invoice)).toReversed()) {
    const lines = await linesAwaiting(sql, invoice, id);
    if (lines.every(({ invoiceId }) => !invoiceId) && hasRoomFor(invoice, lines)) fitting.push([id, lines]);
  }
  return fitting;
}

/** Links the receipts that have this invoice's number. With none, it gives back the invoice that it was given. */
export async function linkNamedReceipts(sql: Sql, given: Invoice): Promise<Invoice> {
  let invoice = given;
  for (const [id, lines] of await fittingReceipts(sql, given)) {
    const { documentNumber } = await readLiveReceipt(sql, id);
    if (documentNumber && codeKey(documentNumber) === codeKey(invoice.number) && hasRoomFor(invoice, lines))
      invoice = await link(sql, invoice, id, lines);
  }
  return invoice;
}

/** Links the receipts that name this invoice, or else the only one that has exactly its goods and lacks a cost. */
export async function linkEvidentReceipts(sql: Sql, invoice: Invoice): Promise<void> {
  if ((await linkNamedReceipts(sql, invoice)) !== invoice) return;
  const [only, ...others] = (await fittingReceipts(sql, invoice)).filter(([, lines]) => {
    const units = unitsByProduct(lines);
    return (
      lines.some(({ hasCost }) => !hasCost) &&
      [...invoice.goods].every(([product, lot]) => units.get(product) === lot.units)
    );
  });
  if (only && others.length === 0) await link(sql, invoice, ...only);
}

import type { NewReceipt, ReceiptHeading } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { hasPermission } from '@rigshop/contracts/roles';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { roleRequired } from '@rigshop/service-kit/identity';
import { audit } from '@rigshop/service-kit/outbox';
import { lockProducts } from '../products/save-products';
import { shelveSerials } from '../serials/shelve-serials';
import { readSettings } from '../settings/settings';
import { moveStock } from '../stock/move-stock';
import { countOnOrders, findOrdered } from './count-on-orders';
import { findSource } from './find-source';
import {
  awaitsGoods,
  fixInvoice,
  lockReceiving,
  refreshInvoice,
  unitsByProduct,
  type Invoice,
} from './invoices';
import { findableBy, nextNumber } from './numbers';
import { onInvoice, planLines, type PlannedLine } from './plan-lines';
import { restateInvoice } from './restate-lines';

function refuseCostsFrom(staff: StaffMember, { lines, charges, exchangeRate, vatPercent }: NewReceipt): void {
  const given = [charges, exchangeRate, vatPercent, ...lines.map(({ unitCost }) => unitCost)];
  if (!hasPermission(staff.role, 'buying.manage') && given.some((each) => each !== undefined))
    throw roleRequired();
}

async function earlierReceipt(sql: Sql, request: NewReceipt, key?: string): Promise<number | undefined> {
  const [earlier] = await rows<{ id: number; asked: string }>(
    sql,
    'SELECT id, request_fingerprint AS asked FROM goods_receipts WHERE request_key = $1',
    [key],
  );
  if (earlier && earlier.asked !== fingerprint(request)) throw keyReused();
  return earlier?.id;
}

async function shelve(
  sql: Sql,
  id: number,
  number: string,
  lines: PlannedLine[],
  staff: StaffMember,
): Promise<void> {
  const came = lines.filter(({ quantity }) => quantity > 0);
  const movements = await moveStock(
    sql,
    came.map(({ productId, quantity, cost }) => ({ productId, change: quantity, cost: cost ?? undefined })),
    { cause: 'received', staffEmail: staff.email, note: number },
  );
  await shelveSerials(sql, id, lines);
  const movementOf = new Map(came.map((line, at) => [line, movements[at]]));
  await sql.query(
    `INSERT INTO goods_receipt_lines (receipt_id, product_id, name, sku, on_paper, quantity, serials, invoice_id,
       first_cost, cost_before_credits, cost, movement_id)
     SELECT $1, id, name ->> 'ro', sku, "onPaper", quantity, serials, "invoiceId", cost, cost, cost, "movementId"
     FROM json_to_recordset($2) AS line (at int, "productId" int, "onPaper" int, quantity int, serials jsonb,
       "invoiceId" uuid, cost bigint, "movementId" bigint)
     JOIN products ON id = "productId" ORDER BY at`,
    [id, JSON.stringify(lines.map((line, at) => ({ ...line, at, movementId: movementOf.get(line) })))],
  );
}

async function countOnInvoice(
  sql: Sql,
  id: number,
  { id: invoiceId }: Invoice,
  isLast: boolean,
): Promise<void> {
  if (isLast) await sql.query('UPDATE incoming_invoices SET is_closed = true WHERE id = $1', [invoiceId]);
  if (awaitsGoods(await refreshInvoice(sql, invoiceId)))
    await sql.query('UPDATE goods_receipts SET is_partial = true WHERE id = $1', [id]);
}

/** Puts a delivery on the shelf under the next NIR's number, and gives the receipt's id. */
export async function receiveGoods(
  sql: Sql,
  request: NewReceipt,
  staff: StaffMember,
  key?: string,
): Promise<number> {
  refuseCostsFrom(staff, request);
  await lockReceiving(sql);
  const earlier = await earlierReceipt(sql, request, key);
  if (earlier) return earlier;

  const { supplier, invoice } = await findSource(sql, request);
  const { company, invoicing } = await readSettings(sql);
  const { purchaseOrderId, documentNumber, note, isLast, acceptsExcess } = request;
  const units = unitsByProduct(request.lines);
  const reference = invoice?.paper.orderReference;
  const ordered = await findOrdered(sql, {
    supplierId: supplier.id,
    purchaseOrderId,
    reference,
    units,
    acceptsExcess,
  });
  const planned = planLines(request, ordered, invoicing);
  const lines = invoice ? onInvoice(planned, invoice, request) : planned;

  const paper = invoice ?? (documentNumber ? { number: documentNumber, issuedOn: null } : null);
  const heading: ReceiptHeading = {
    company,
    supplier: { name: supplier.name, cui: supplier.cui },
    document: paper && { number: paper.number, issuedOn: paper.issuedOn },
  };
  const number = await nextNumber(sql, 'NIR');
  const [id = 0] = await values<number>(
    sql,
    `INSERT INTO goods_receipts (number, supplier_id, purchase_order_id, document_number, heading, note, includes_vat,
       staff_email, request_key, request_fingerprint, received_at)
     VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, clock_timestamp()) RETURNING id`,
    [
      number,
      supplier.id,
      purchaseOrderId ?? ordered[0]?.purchaseOrderId,
      paper?.number,
      heading,
      note,
      !invoicing.vatPayer,
      staff.email,
      key,
      fingerprint(request),
    ],
  );
  await findableBy(sql, id, number, supplier.name, paper?.number);
  await countOnOrders(sql, id, ordered);
  await lockProducts(sql, [...units.keys(), ...(invoice?.goods.keys() ?? [])]);
  if (invoice) {
    await fixInvoice(sql, invoice);
    // A line may have got its match from another invoice since the last part came.
    await restateInvoice(sql, invoice, staff.email);
  }
  await shelve(sql, id, number, lines, staff);
  if (invoice) await countOnInvoice(sql, id, invoice, isLast);
  await audit(sql, staff, 'receipt.create', number, {
    supplier: supplier.name,
    document: paper?.number ?? '',
  });
  return id;
}

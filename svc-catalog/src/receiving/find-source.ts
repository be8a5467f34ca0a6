import type { NewReceipt } from '@rigshop/contracts/catalog';
import { codeKey } from '@rigshop/romania/text';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { ApiError, invalid, notFound } from '@rigshop/service-kit/errors';
import { findOrAddSupplier } from '../suppliers/add-supplier';
import { hasRoomFor, readInvoice, type Invoice } from './invoices';

/** Past this many open invoices of one supplier, staff say which it is. */
const MOST_COMPARED = 20;

interface Supplier {
  id: number;
  name: string;
  cui: string | null;
}

async function readSupplier(sql: Sql, id: number): Promise<Supplier> {
  const [supplier] = await rows<Supplier>(sql, 'SELECT id, name, cui FROM suppliers WHERE id = $1', [id]);
  if (!supplier) throw notFound('Supplier');
  return supplier;
}

/** A supplier that was entered with no CUI may be anyone. */
export async function refuseOtherSupplier(sql: Sql, { paper }: Invoice, supplierId: number): Promise<void> {
  const { cui } = await readSupplier(sql, supplierId);
  if (cui && paper.taxCode && cui !== paper.taxCode) throw new ApiError(409, 'invoice_of_other_supplier');
}

async function evidentInvoice(
  sql: Sql,
  { cui }: Supplier,
  { documentNumber, lines }: NewReceipt,
): Promise<Invoice | null> {
  const number = codeKey(documentNumber);
  if (number) {
    const [named] = await values<string>(
      sql,
      `SELECT id FROM incoming_invoices WHERE supplier_key = $1 AND number_key = $2 AND state <> 'set_aside'
         AND issued_on::date > now() - interval '6 months' ORDER BY awaits_goods DESC, issued_on DESC LIMIT 1`,
      [cui, number],
    );
    const invoice = named ? await readInvoice(sql, named) : null;
    return invoice && lines.some(({ productId }) => invoice.goods.has(productId)) ? invoice : null;
  }
  if (lines.some(({ unitCost }) => unitCost !== undefined)) return null;
  const open = await values<string>(
    sql,
    "SELECT id FROM incoming_invoices WHERE supplier_key = $1 AND state = 'open' AND awaits_goods",
    [cui],
  );
  const fitting: Invoice[] = [];
  for (const id of open.length > MOST_COMPARED ? [] : open) {
    const invoice = await readInvoice(sql, id);
    if (hasRoomFor(invoice, lines)) fitting.push(invoice);
  }
  return fitting.length === 1 ? (fitting[0] ?? null) : null;
}

async function supplierOfOrder(sql: Sql, id: number): Promise<number> {
  const [supplierId] = await values<number>(sql, 'SELECT supplier_id FROM purchase_orders WHERE id = $1', [
    id,
  ]);
  if (!supplierId) throw notFound('Purchase order');
  return supplierId;
}

/** An invoice's issuer becomes a supplier with its first goods, so a landlord never does. */
async function supplierOfInvoice(
  sql: Sql,
  { supplierId, supplierName, supplierKey, paper }: Invoice,
): Promise<number> {
  if (supplierId) return supplierId;
  const details = { ...paper.issuer, name: supplierName || supplierKey, cui: paper.taxCode };
  return (await findOrAddSupplier(sql, details)).id;
}

/** Whom a delivery is from, and on which invoice. */
export async function findSource(
  sql: Sql,
  request: NewReceipt,
): Promise<{ supplier: Supplier; invoice: Invoice | null }> {
  const { invoiceId, purchaseOrderId } = request;
  const named = invoiceId ? await readInvoice(sql, invoiceId) : null;
  const orderedFrom = purchaseOrderId && (await supplierOfOrder(sql, purchaseOrderId));
  const supplierId = request.supplierId ?? orderedFrom ?? (named && (await supplierOfInvoice(sql, named)));
  if (!supplierId) throw invalid({ supplierId: 'Name a supplier, an invoice or a purchase order' });
  if (orderedFrom && orderedFrom !== supplierId)
    throw invalid({ purchaseOrderId: "It is another supplier's order" });
  const supplier = await readSupplier(sql, supplierId);
  if (named) await refuseOtherSupplier(sql, named, supplierId);
  return {
    supplier,
    invoice: invoiceId === undefined ? await evidentInvoice(sql, supplier, request) : named,
  };
}

import type { CreditOutcome, IncomingInvoice, ReceivedProduct } from '@rigshop/contracts/catalog';
import { rows, takeTurn, type Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import type { Lot } from '../costs/average-cost';
import { readSettings } from '../settings/settings';
import { goodsOf, type Terms } from './invoice-costs';
import { matchLines, packedProducts } from './match-lines';
import { isCredit, type Match, type MatchedLine, type Paper } from './paper';
import { readKnown } from './remembered-lines';

interface InvoiceRow extends Pick<
  IncomingInvoice,
  | 'id'
  | 'documentId'
  | 'number'
  | 'issuedOn'
  | 'supplierName'
  | 'supplierId'
  | 'state'
  | 'isClosed'
  | 'wasResent'
> {
  supplierKey: string;
  paper: Paper;
  exchangeRate: number | null;
  matches: Record<number, Match>;
  includesVat: boolean | null;
}

export interface Invoice extends InvoiceRow {
  lines: MatchedLine[];
  terms: Terms;
  /** By product, as are the next two. Their costs mean nothing without an exchange rate. */
  goods: Map<number, Lot>;
  received: Map<number, number>;
  products: Map<number, ReceivedProduct>;
  /** By line. */
  settled: Map<number, CreditOutcome>;
}

/** Every change to invoices and receipts takes this turn first, so that none counts on what another is changing. */
export function lockReceiving(sql: Sql): Promise<void> {
  return takeTurn(sql, 'receiving');
}

/** As `findOrAddSupplier` knows a supplier. */
const SUPPLIER = `(SELECT id FROM suppliers
  WHERE cui = paper ->> 'taxCode' OR (paper ->> 'taxCode' IS NULL AND lower(name) = lower(supplier_name))
  ORDER BY archived, id LIMIT 1)`;

async function readRow(sql: Sql, id: string): Promise<InvoiceRow> {
  const [row] = await rows<InvoiceRow>(
    sql,
    `SELECT id, document_ids[cardinality(document_ids)] AS "documentId", number, issued_on AS "issuedOn", state,
       supplier_name AS "supplierName", supplier_key AS "supplierKey", ${SUPPLIER} AS "supplierId", paper, matches,
       exchange_rate AS "exchangeRate", includes_vat AS "includesVat", is_closed AS "isClosed", was_resent AS "wasResent"
     FROM incoming_invoices WHERE document_ids @> ARRAY[$1::uuid]`,
    [id],
  );
  if (!row) throw notFound('Invoice');
  return row;
}

async function matched(sql: Sql, row: InvoiceRow): Promise<MatchedLine[]> {
  const { lines } = row.paper;
  const isFixed = lines.every((_line, at) => row.matches[at + 1]);
  const known = isFixed ? null : await readKnown(sql, row, lines);
  const [found, packed] = known ? [matchLines(lines, known), packedProducts(lines, known)] : [[], []];
  return lines.map((line, at) => {
    const match = row.matches[at + 1] ?? found[at] ?? null;
    return { ...line, line: at + 1, match, packOf: match ? undefined : packed[at] };
  });
}

export async function readInvoice(sql: Sql, id: string): Promise<Invoice> {
  const row = await readRow(sql, id);
  const lines = await matched(sql, row);
  const products = await rows<ReceivedProduct & { greenStamp: number }>(
    sql,
    `SELECT id AS "productId", name ->> 'ro' AS name, sku, gtin, coalesce(needs_serial, false) AS "needsSerial",
       coalesce(green_stamp, 0) AS "greenStamp" FROM products WHERE id = ANY ($1)`,
    [lines.flatMap(({ match, packOf }) => (match?.kind === 'product' ? match.productId : (packOf ?? [])))],
  );
  const received = await rows<{ productId: number; units: number }>(
    sql,
    `SELECT product_id AS "productId", sum(quantity) AS units FROM goods_receipt_lines
     JOIN goods_receipts ON goods_receipts.id = receipt_id WHERE invoice_id = $1 AND reversed_at IS NULL GROUP BY 1`,
    [row.id],
  );
  const settled = await rows<{ line: number; outcome: CreditOutcome }>(
    sql,
    'SELECT DISTINCT line, outcome FROM supplier_credits WHERE invoice_id = $1',
    [row.id],
  );
  const includesVat = row.includesVat ?? !(await readSettings(sql)).invoicing.vatPayer;
  const terms = { exchangeRate: row.exchangeRate ?? 1, vat: includesVat ? row.paper.vat : null };
  const outcomes = new Map(settled.map(({ line, outcome }) => [line, outcome]));
  return {
    ...row,
    lines,
    terms,
    goods: goodsOf(
      // A line that was settled has had its effect, whatever its like is taken for later.
      lines.map((line) => (outcomes.has(line.line) ? { ...line, match: null } : line)),
      terms,
      new Map(products.map(({ productId, greenStamp }) => [productId, greenStamp])),
    ),
    received: new Map(received.map(({ productId, units }) => [productId, units])),
    products: new Map(products.map((product) => [product.productId, product])),
    settled: outcomes,
  };
}

export function unitsLeft({ goods, received }: Invoice, productId: number): number {
  return Math.max((goods.get(productId)?.units ?? 0) - (received.get(productId) ?? 0), 0);
}

export const isUnmatched = (line: MatchedLine): boolean => !line.match && !isCredit(line);

export function awaitsGoods(invoice: Invoice): boolean {
  const { isClosed, lines, goods } = invoice;
  return !isClosed && (lines.some(isUnmatched) || [...goods.keys()].some((id) => unitsLeft(invoice, id) > 0));
}

/** A discount beside the goods is in their cost, or will be once they are matched. */
export function needsSettling(invoice: Invoice, line: MatchedLine): boolean {
  const { goods, settled } = invoice;
  const kind = line.match?.kind ?? 'product';
  if (!isCredit(line) || settled.has(line.line) || kind === 'not_stock') return false;
  return kind === 'product' || (goods.size === 0 && !awaitsGoods(invoice));
}

export function awaitsCredits(invoice: Invoice): boolean {
  return invoice.lines.some((line) => needsSettling(invoice, line));
}

/** Reads an invoice that has just changed, and notes what it still awaits. */
export async function refreshInvoice(sql: Sql, id: string): Promise<Invoice> {
  const invoice = await readInvoice(sql, id);
  const [saved] = await rows<Pick<Invoice, 'state'>>(
    sql,
    'UPDATE incoming_invoices SET awaits_goods = $2, awaits_credits = $3 WHERE id = $1 RETURNING state',
    [invoice.id, awaitsGoods(invoice), awaitsCredits(invoice)],
  );
  return { ...invoice, ...saved };
}

/** Stock is about to rest on it, so its matches no longer follow the catalogue, nor its VAT the settings. */
export async function fixInvoice(sql: Sql, { id, state, lines, terms }: Invoice): Promise<void> {
  if (state === 'set_aside') throw new ApiError(409, 'invoice_closed');
  const matches = Object.fromEntries(lines.flatMap(({ line, match }) => (match ? [[line, match]] : [])));
  await sql.query(
    'UPDATE incoming_invoices SET matches = $2, includes_vat = $3, put_away = NULL WHERE id = $1',
    [id, matches, terms.vat !== null],
  );
}

/** The units of each product in these lines. */
export function unitsByProduct(lines: { productId: number; quantity: number }[]): Map<number, number> {
  const units = new Map<number, number>();
  for (const { productId, quantity } of lines) units.set(productId, (units.get(productId) ?? 0) + quantity);
  return units;
}

export function hasRoomFor(invoice: Invoice, lines: { productId: number; quantity: number }[]): boolean {
  return [...unitsByProduct(lines)].every(([productId, units]) => units <= unitsLeft(invoice, productId));
}

import type {
  IncomingAmounts,
  IncomingInvoice,
  IncomingLine,
  IncomingQuery,
  ListedIncomingInvoice,
  ReceivingTasks,
} from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { hasPermission } from '@rigshop/contracts/roles';
import { words } from '@rigshop/romania/text';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import type { Page } from '@rigshop/service-kit/serve';
import { AWAITS_COSTS, readListed } from './find-receipts';
import { awaitsCredits, awaitsGoods, needsSettling, type Invoice } from './invoices';
import { linkableReceipts } from './link-receipt';
import { isCredit, type MatchedLine } from './paper';

const settlesCredits = ({ role }: StaffMember): boolean => hasPermission(role, 'buying.manage');

export async function countTasks(sql: Sql): Promise<ReceivingTasks> {
  const [tasks = { invoices: 0, credits: 0, uncosted: 0 }] = await rows<ReceivingTasks>(
    sql,
    `SELECT count(*) FILTER (WHERE awaits_goods) AS invoices, count(*) FILTER (WHERE awaits_credits) AS credits,
       (SELECT count(*) FROM goods_receipts AS receipt WHERE ${AWAITS_COSTS}) AS uncosted
     FROM incoming_invoices WHERE state = 'open'`,
  );
  return tasks;
}

export async function listInvoices(
  sql: Sql,
  query: IncomingQuery,
  staff: StaffMember,
): Promise<Page<ListedIncomingInvoice>> {
  const from = `FROM incoming_invoices WHERE state = $1 AND search LIKE ALL ($2) AND ($3 OR awaits_goods OR state <> 'open')`;
  const filters = [query.state, words(query.search ?? '').map((word) => `%${word}%`), settlesCredits(staff)];
  const [total = 0] = await values<number>(sql, `SELECT count(*) ${from}`, filters);
  const page = await rows<ListedIncomingInvoice>(
    sql,
    `SELECT id, number, issued_on AS "issuedOn", supplier_name AS "supplierName", state, awaits_goods AS "awaitsGoods",
       awaits_credits AS "awaitsCredits" ${from} ORDER BY issued_on DESC, number DESC, id LIMIT $4 OFFSET $5`,
    [...filters, query.limit, query.offset],
  );
  return { total, rows: page };
}

/** The quantity of a charge is often its amount, at a price of one leu. */
function lineView(invoice: Invoice, line: MatchedLine): IncomingLine {
  const { match, name, supplierCode, gtin, unit } = line;
  const product = match?.kind === 'product' ? match : null;
  return {
    line: line.line,
    name,
    supplierCode,
    gtin,
    unit,
    quantity: product || (!match && line.quantity !== line.net) ? line.quantity : null,
    kind: match?.kind ?? null,
    matchedBy: match?.by ?? null,
    productId: product?.productId ?? null,
    packSize: product?.packSize ?? 1,
    packOf: invoice.products.get(line.packOf ?? 0) ?? null,
    isCredit: isCredit(line),
    needsSettling: needsSettling(invoice, line),
    outcome: invoice.settled.get(line.line) ?? null,
  };
}

export async function invoiceView(sql: Sql, invoice: Invoice, staff: StaffMember): Promise<IncomingInvoice> {
  const { paper, lines, goods, received, products } = invoice;
  const receipts = await values<number>(
    sql,
    'SELECT DISTINCT receipt_id FROM goods_receipt_lines WHERE invoice_id = $1',
    [invoice.id],
  );
  const inOrder = new Set(
    lines.flatMap(({ match }) => (match?.kind === 'product' ? (products.get(match.productId) ?? []) : [])),
  );
  return {
    ...invoice,
    currency: paper.currency,
    corrects: paper.corrects,
    needsRate: invoice.exchangeRate === null,
    awaitsGoods: awaitsGoods(invoice),
    awaitsCredits: awaitsCredits(invoice),
    lines: lines
      .filter((line) => settlesCredits(staff) || !isCredit(line))
      .map((line) => lineView(invoice, line)),
    products: [...inOrder].map((product) => ({
      ...product,
      invoiced: goods.get(product.productId)?.units ?? 0,
      received: received.get(product.productId) ?? 0,
    })),
    receipts: await readListed(sql, receipts),
    linkable: await readListed(sql, await linkableReceipts(sql, invoice)),
  };
}

export function amountsOf({ exchangeRate, lines }: Invoice): IncomingAmounts {
  return { exchangeRate, lines: lines.map(({ line, net }) => ({ line, amount: net })) };
}

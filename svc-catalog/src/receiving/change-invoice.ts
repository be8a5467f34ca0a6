import type { InvoiceChange, LineMatch } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { hasPermission } from '@rigshop/contracts/roles';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { ApiError, invalid, notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { lockProducts } from '../products/save-products';
import { fixInvoice, lockReceiving, readInvoice, refreshInvoice, type Invoice } from './invoices';
import { linkNamedReceipts } from './link-receipt';
import { isCredit, unitsIn, type Match } from './paper';
import { rememberLine } from './remembered-lines';
import { restateInvoice, restateLines } from './restate-lines';

const MOST_REFRESHED = 20;

/** Whether the invoice would no longer have goods that were received from it. */
function losesReceived(before: Invoice, after: Invoice): boolean {
  const unitsOn = ({ goods }: Invoice, productId: number): number => goods.get(productId)?.units ?? 0;
  return [...before.received].some(
    ([id, units]) => unitsOn(after, id) < Math.min(units, unitsOn(before, id)),
  );
}

/** What was just remembered may be all that the supplier's other open invoices awaited. */
async function refreshOthers(sql: Sql, { id, supplierKey }: Invoice): Promise<Invoice[]> {
  const others = await values<string>(
    sql,
    `SELECT id FROM incoming_invoices WHERE supplier_key = $2 AND state = 'open' AND id <> $1
     ORDER BY includes_vat IS NULL, issued_on DESC LIMIT ${MOST_REFRESHED}`,
    [id, supplierKey],
  );
  const refreshed: Invoice[] = [];
  for (const other of others) refreshed.push(await refreshInvoice(sql, other));
  return refreshed;
}

/** Goods that came already bear what a line has turned out to be, on whichever invoice that was said. */
async function followMatch(sql: Sql, matched: Invoice, staff: StaffMember): Promise<Invoice> {
  const all = [matched, ...(await refreshOthers(sql, matched))];
  const used = all.filter(({ received }) => received.size > 0);
  await lockProducts(
    sql,
    [matched, ...used].flatMap(({ goods }) => [...goods.keys()]),
  );
  for (const invoice of used) {
    await fixInvoice(sql, invoice);
    await restateInvoice(sql, invoice, staff.email);
  }
  return matched.state === 'open' ? linkNamedReceipts(sql, matched) : matched;
}

export async function matchLine(
  sql: Sql,
  { id, line: position }: { id: string; line: number },
  match: LineMatch,
  staff: StaffMember,
): Promise<Invoice> {
  await lockReceiving(sql);
  const before = await readInvoice(sql, id);
  const line = before.lines[position - 1];
  if (!line || (isCredit(line) && !hasPermission(staff.role, 'buying.manage'))) throw notFound('Line');
  if (before.settled.has(position)) throw new ApiError(409, 'credit_settled');
  if (match.kind === 'product') {
    const found = await rows(sql, 'SELECT FROM products WHERE id = $1', [match.productId]);
    if (found.length === 0) throw notFound('Product');
    if (!isCredit(line) && !unitsIn(line, match.packSize)) throw new ApiError(422, 'pack_not_whole');
  }
  const said: Match = { ...match, by: 'staff' };
  await sql.query('UPDATE incoming_invoices SET matches = matches || $2 WHERE id = $1', [
    before.id,
    { [position]: said },
  ]);
  await rememberLine(sql, before.supplierKey, before.lines, position - 1, match);
  const after = await refreshInvoice(sql, id);
  if (losesReceived(before, after)) throw new ApiError(409, 'invoice_line_received');
  await audit(sql, staff, 'incoming.match', before.number, { line: position, ...match });
  return followMatch(sql, after, staff);
}

/** Its goods take the new rate, and so do the reductions that were settled at the old one. */
async function followRate(sql: Sql, before: Invoice, after: Invoice, staff: StaffMember): Promise<void> {
  const reduced = await rows<{ id: number; productId: number }>(
    sql,
    `UPDATE supplier_credits AS credit SET lowers_cost_by = round(lowers_cost_by * $2::numeric / $3::numeric)
     FROM goods_receipt_lines AS lot WHERE lot.id = receipt_line_id AND credit.invoice_id = $1 AND outcome = 'reduction'
     RETURNING lot.id, product_id AS "productId"`,
    [after.id, after.terms.exchangeRate, before.terms.exchangeRate],
  );
  await lockProducts(sql, [...after.goods.keys(), ...reduced.map(({ productId }) => productId)]);
  await restateInvoice(sql, after, staff.email);
  await restateLines(sql, reduced, { cause: 'credit', reference: after.number, staffEmail: staff.email });
}

async function setAside(sql: Sql, { id, supplierKey, received }: Invoice, always: boolean): Promise<void> {
  if (received.size > 0) throw new ApiError(409, 'invoice_line_received');
  if (always)
    await sql.query('INSERT INTO set_aside_suppliers VALUES ($1) ON CONFLICT DO NOTHING', [supplierKey]);
  await sql.query(
    `UPDATE incoming_invoices SET put_away = 'set_aside'
     WHERE id = $1 OR ($3 AND supplier_key = $2 AND includes_vat IS NULL)`,
    [id, supplierKey, always],
  );
}

export async function changeInvoice(
  sql: Sql,
  id: string,
  change: InvoiceChange,
  staff: StaffMember,
): Promise<Invoice> {
  await lockReceiving(sql);
  const before = await readInvoice(sql, id);
  const { state, always, exchangeRate } = change;
  if (exchangeRate && before.paper.currency === 'RON')
    throw invalid({ exchangeRate: 'This invoice is in lei' });
  if (exchangeRate)
    await sql.query('UPDATE incoming_invoices SET exchange_rate = $2 WHERE id = $1', [
      before.id,
      exchangeRate,
    ]);
  if (state === 'set_aside') await setAside(sql, before, always);
  else if (state)
    await sql.query('UPDATE incoming_invoices SET put_away = NULL, is_closed = $2 WHERE id = $1', [
      before.id,
      state === 'closed',
    ]);
  if (state === 'open' && before.state === 'set_aside')
    await sql.query('DELETE FROM set_aside_suppliers WHERE supplier_key = $1', [before.supplierKey]);
  const after = await refreshInvoice(sql, id);
  if (exchangeRate) await followRate(sql, before, after, staff);
  await audit(sql, staff, 'incoming.change', before.number, change);
  return after;
}

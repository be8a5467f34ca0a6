import { receivedEvents, type SupplierInvoice } from '@rigshop/contracts/documents';
import { codeKey, words } from '@rigshop/romania/text';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import { invoiceIdentity, supplierKey } from '@rigshop/service-kit/ubl/identity';
import { lockReceiving, refreshInvoice } from './invoices';
import { linkEvidentReceipts } from './link-receipt';
import { paperOf } from './paper';

/** The goods of an older one are most likely in stock already, from before the shop received from invoices. */
const RECENT_DAYS = 14;

interface Copy {
  id: string;
  uploadIndex: string;
  receivedAt: string;
  invoice: SupplierInvoice;
}

async function addInvoice(sql: Sql, { id, receivedAt, invoice }: Copy): Promise<boolean> {
  const { supplier, number, issuedOn, ron } = invoice;
  const added = await rows(
    sql,
    `INSERT INTO incoming_invoices (id, document_ids, identity, supplier_key, supplier_name, number, number_key, issued_on,
       search, paper, exchange_rate, put_away)
     VALUES ($1, ARRAY[$1::uuid], $2, $3, $4, $5, $6, $7, $8, $9, $10, CASE
       WHEN EXISTS (SELECT FROM set_aside_suppliers WHERE supplier_key = $3) THEN 'set_aside'
       WHEN $11 < now() - interval '${RECENT_DAYS} days' THEN 'earlier' END)
     ON CONFLICT DO NOTHING RETURNING id`,
    [
      id,
      invoiceIdentity(invoice),
      supplierKey(supplier),
      supplier.name.slice(0, 200),
      number,
      codeKey(number),
      issuedOn,
      [
        ...words(`${supplier.name.slice(0, 200)} ${supplier.vatId ?? supplier.cui ?? ''} ${number}`),
        codeKey(number),
      ].join(' '),
      paperOf(invoice),
      ron?.exchangeRate,
      receivedAt,
    ],
  );
  return added.length > 0;
}

/** ANAF's latest copy is the invoice, but what stock already rests on is never swapped for other lines. */
async function addCopy(sql: Sql, { id, uploadIndex, invoice }: Copy): Promise<void> {
  const identity = invoiceIdentity(invoice);
  const isSealed = uploadIndex !== '';
  const isNew = await rows(
    sql,
    `UPDATE incoming_invoices SET document_ids = CASE WHEN $3 THEN document_ids || $2::uuid ELSE $2::uuid || document_ids END
     WHERE identity = $1 AND $2::uuid <> ALL (document_ids) RETURNING id`,
    [identity, id, isSealed],
  );
  if (isNew.length === 0 || !isSealed) return;
  const paper = paperOf(invoice);
  await sql.query(
    `UPDATE incoming_invoices SET paper = $2, matches = '{}', exchange_rate = $3
     WHERE identity = $1 AND paper <> $2 AND includes_vat IS NULL`,
    [identity, paper, invoice.ron?.exchangeRate],
  );
  await sql.query(
    "UPDATE incoming_invoices SET was_resent = true WHERE identity = $1 AND paper -> 'lines' <> $2::jsonb -> 'lines'",
    [identity, paper],
  );
}

async function noteInvoice(sql: Sql, copy: Copy): Promise<void> {
  await lockReceiving(sql);
  const isNew = await addInvoice(sql, copy);
  if (!isNew) await addCopy(sql, copy);
  const invoice = await refreshInvoice(sql, copy.id);
  if (isNew && invoice.state === 'open') await linkEvidentReceipts(sql, invoice);
}

export const invoiceSubscription: Subscription = {
  source: 'documents',
  topic: 'supplier_invoice',
  handlers: [on(receivedEvents.invoiceReceived, noteInvoice)],
};

import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { sellsNothing } from '@rigshop/contracts/standing';
import type { Sql } from '@rigshop/service-kit/database';
import { MoreThan, Not } from 'typeorm';
import { Documents, Mails, type DocumentRow, type MailRow } from '../db/schema';
import { fiscalDocumentsOf, standingInvoice } from '../invoices/find-invoices';
import { fileName, storedPdf } from '../pdf/stored-pdf';

/** A proforma asks for money, so it is mailed only while the order is still to be invoiced for that sum. */
export async function isStaleProforma(
  sql: Sql,
  { kind, documentId }: MailRow,
  order: OrderSnapshot,
): Promise<boolean> {
  if (kind !== 'proforma' || documentId === null) return false;
  const { content } = await sql.findOneByOrFail(Documents, { id: documentId });
  const isRepriced = content.kind === 'proforma' && content.total !== order.pricing.total;
  return (
    isRepriced || sellsNothing(order) || standingInvoice(await fiscalDocumentsOf(sql, order.id)) !== undefined
  );
}

/** A later mail carries a newer certificate. */
export async function isReplaced(
  sql: Sql,
  { kind, orderId, documentId, position }: MailRow,
): Promise<boolean> {
  if (kind !== 'warranty' || orderId === null || documentId === null) return false;
  return sql.existsBy(Mails, { orderId, kind, position: MoreThan(position), documentId: Not(documentId) });
}

/** Those that are printed. */
export async function pdfsOf(
  sql: Sql,
  documents: DocumentRow[],
): Promise<{ filename: string; content: Buffer }[]> {
  const files = [];
  for (const { id, content } of documents) {
    const pdf = await storedPdf(sql, id);
    if (pdf) files.push({ filename: fileName(content, 'pdf'), content: pdf });
  }
  return files;
}

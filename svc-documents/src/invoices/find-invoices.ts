import type { Sql } from '@rigshop/service-kit/database';
import { IsNull, Not, type FindOptionsOrder, type FindOptionsWhere } from 'typeorm';
import { aboutOrder } from '../about';
import { Documents, type DocumentRow, type FiscalRow } from '../db/schema';
import type { InvoiceContent, Issued } from './invoice-content';
import { addUp, remainingLines } from './invoice-lines';

/** Only invoices and stornos have a number. */
const FISCAL = { number: Not(IsNull()) };

/** Oldest first, unless another order is given. */
export async function findFiscal(
  sql: Sql,
  where: FindOptionsWhere<DocumentRow>,
  order: FindOptionsOrder<DocumentRow> = { position: 'ASC' },
): Promise<FiscalRow[]> {
  return (await sql.find(Documents, { where: { ...FISCAL, ...where }, order })) as FiscalRow[];
}

export function fiscalDocumentsOf(sql: Sql, orderId: string): Promise<FiscalRow[]> {
  return findFiscal(sql, aboutOrder(orderId));
}

/** Of the sale itself, and so never an advance's. */
export function newestInvoice<Document extends Issued>(documents: Document[]): Document | undefined {
  return documents.findLast(({ kind, content }) => kind === 'invoice' && !content.isAdvance);
}

/** None while a corrected one waits for the payment that brings its successor. */
export function currentInvoice<Document extends Issued>(documents: Document[]): Document | undefined {
  const last = documents.findLast(({ content }) => !content.isAdvance);
  return last?.kind === 'storno' && last.content.corrects?.reason === 'billing'
    ? undefined
    : newestInvoice(documents);
}

/** `isWhole` when nothing of the invoice stands. */
export function reversalOf(
  invoice: InvoiceContent,
  documents: FiscalRow[],
): { stornos: FiscalRow[]; isWhole: boolean } {
  const stornos = documents.filter(
    ({ kind, content }) => kind === 'storno' && content.corrects?.number === invoice.number,
  );
  const lines = [...invoice.lines, ...stornos.flatMap(({ content }) => content.lines)];
  const isEmpty = invoice.isAdvance ? addUp(lines).total === 0 : remainingLines(lines).length === 0;
  return { stornos, isWhole: stornos.length > 0 && isEmpty };
}

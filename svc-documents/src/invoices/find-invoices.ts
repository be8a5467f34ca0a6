import type { Sql } from '@rigshop/service-kit/database';
import { IsNull, Not, type FindOptionsOrder, type FindOptionsWhere } from 'typeorm';
import { aboutOrder } from '../about';
import { Documents, type DocumentRow, type FiscalRow } from '../db/schema';
import type { InvoiceContent } from './invoice-content';
import { remainingLines } from './invoice-lines';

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

export function newestInvoice(documents: FiscalRow[]): FiscalRow | undefined {
  return documents.findLast(({ kind }) => kind === 'invoice');
}

/** None while a corrected one waits for the payment that brings its successor. */
export function currentInvoice(documents: FiscalRow[]): FiscalRow | undefined {
  const last = documents.at(-1);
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
  const left = remainingLines([...invoice.lines, ...stornos.flatMap(({ content }) => content.lines)]);
  return { stornos, isWhole: stornos.length > 0 && left.length === 0 };
}

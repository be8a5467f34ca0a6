import type { SupplierInvoice } from '@rigshop/contracts/documents';
import { takeTurn, type Sql } from '@rigshop/service-kit/database';
import { invoiceIdentity } from '@rigshop/service-kit/ubl/identity';
import { ReceivedDocuments, type ReceivedRow } from './tables';

/** The copies of an invoice that are in a company's books. No other is added until the transaction ends. */
export async function lockCopies(sql: Sql, cui: string, invoice: SupplierInvoice): Promise<ReceivedRow[]> {
  const identity = invoiceIdentity(invoice);
  await takeTurn(sql, `supplier invoice ${identity}`);
  const ofDay = await sql.find(ReceivedDocuments, {
    where: { kind: 'invoice', day: invoice.issuedOn, cui, isTrial: false },
    order: { receivedAt: 'DESC' },
  });
  return ofDay.filter((row) => row.invoice && invoiceIdentity(row.invoice) === identity);
}

/** ANAF's sealed copy is the original, and takes the place of one that was uploaded. */
export async function dropUploadedCopy(sql: Sql, cui: string, invoice: SupplierInvoice): Promise<void> {
  const uploaded = (await lockCopies(sql, cui, invoice)).find(({ environment }) => environment === 'upload');
  if (uploaded) await sql.delete(ReceivedDocuments, { id: uploaded.id });
}

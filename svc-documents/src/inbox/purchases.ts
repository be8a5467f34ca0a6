import type { SupplierInvoice } from '@rigshop/contracts/documents';
import { cuiDigits } from '@rigshop/romania/identifiers';
import { rows, values, type Sql } from '@rigshop/service-kit/database';

export interface Purchase {
  id: string;
  /** ANAF's own number for it, which names its ZIP. Empty for one that the owner uploaded. */
  uploadIndex: string;
  /** Null for one that is not downloaded yet, or cannot be read. It then counts in the month when it came. */
  invoice: SupplierInvoice | null;
}

/**
 * The invoices that suppliers issued to a company in a month, `YYYY-MM`, oldest first. ANAF also delivers those that
 * a buyer wrote in the company's own name, which are sales and are left out.
 */
export function purchasesOfMonth(sql: Sql, cui: string, month: string): Promise<Purchase[]> {
  return rows<Purchase>(
    sql,
    `SELECT id, upload_index AS "uploadIndex", invoice FROM received_documents
     WHERE kind = 'invoice' AND day BETWEEN $2 || '-01' AND $2 || '-31' AND cui = $1 AND NOT is_trial
       AND sender_cui IS DISTINCT FROM cui
     ORDER BY day, received_at, anaf_id`,
    [cuiDigits(cui), month],
  );
}

export async function findReceivedZip(sql: Sql, id: string): Promise<Buffer | null> {
  const [zip] = await values<Buffer | null>(sql, 'SELECT zip FROM received_documents WHERE id = $1', [id]);
  return zip ?? null;
}

import type { StaffMember } from '@rigshop/contracts/gateway';
import type { CompanyTerms, TermsChange } from '@rigshop/contracts/orders';
import { toBani, toRon, type Bani } from '@rigshop/money';
import { rows, takeTurn, type Sql } from '@rigshop/service-kit/database';
import { audit } from '@rigshop/service-kit/outbox';
import { refuseStale } from '@rigshop/service-kit/stale';
import { COMPANY } from '../customers/customer-key';

export interface StoredTerms {
  days: number;
  creditLimit: Bani;
}

export function toCompanyTerms({ days, creditLimit }: StoredTerms): CompanyTerms {
  return { days, creditLimit: toRon(creditLimit) };
}

export async function readTerms(sql: Sql, taxId: string | null): Promise<StoredTerms | null> {
  const [terms = null] = await rows<StoredTerms>(
    sql,
    'SELECT days, credit_limit AS "creditLimit" FROM company_terms WHERE tax_id = $1',
    [taxId],
  );
  return terms;
}

/** Whatever uses or changes a company's credit takes turns here, after any lock on an order. */
export async function lockTerms(sql: Sql, taxId: string): Promise<StoredTerms | null> {
  await takeTurn(sql, COMPANY + taxId);
  return readTerms(sql, taxId);
}

export async function setTerms(
  sql: Sql,
  taxId: string,
  { was, ...change }: TermsChange,
  staff: StaffMember,
): Promise<CompanyTerms> {
  const known = await lockTerms(sql, taxId);
  refuseStale(known ? toCompanyTerms(known) : { days: null, creditLimit: null }, { change, was });
  await sql.query(
    `INSERT INTO company_terms (tax_id, days, credit_limit) VALUES ($1, $2, $3)
     ON CONFLICT (tax_id) DO UPDATE SET days = $2, credit_limit = $3`,
    [taxId, change.days, toBani(change.creditLimit)],
  );
  await audit(sql, staff, 'terms.set', taxId, change);
  return change;
}

export async function endTerms(sql: Sql, taxId: string, staff: StaffMember): Promise<void> {
  if (!(await lockTerms(sql, taxId))) return;
  await sql.query('DELETE FROM company_terms WHERE tax_id = $1', [taxId]);
  await audit(sql, staff, 'terms.end', taxId, {});
}

/** A sole trader's CUI is personal, so it goes with the last order that names it. */
export async function forgetTerms(sql: Sql, taxIds: string[]): Promise<void> {
  await sql.query(
    `DELETE FROM company_terms WHERE tax_id = ANY ($1)
       AND NOT EXISTS (SELECT FROM customer_orders WHERE customer_key = '${COMPANY}' || tax_id)`,
    [taxIds],
  );
}

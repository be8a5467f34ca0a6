import { companyEvents } from '@rigshop/contracts/catalog';
import type { Records, Subject } from '@rigshop/contracts/privacy';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { WITHDRAW } from '@rigshop/service-kit/withdrawn-events';

export async function readCompanies(sql: Sql, { cuis }: Subject): Promise<Records> {
  const statement = 'SELECT cui, company, checked_at AS "checkedAt" FROM companies WHERE cui = ANY ($1)';
  return { companyLookups: await rows(sql, statement, [cuis]) };
}

/** A sole trader's record is their name and often their home. Any company's goes: it is only a copy of ANAF's. */
export async function eraseCompanies(sql: Sql, { cuis }: Subject): Promise<void> {
  await sql.query('DELETE FROM company_requests WHERE cui = ANY ($1)', [cuis]);
  await sql.query('DELETE FROM companies WHERE cui = ANY ($1)', [cuis]);
  await sql.query(
    `UPDATE outbox SET envelope = jsonb_set(envelope, '{data,cui}', '""'), ${WITHDRAW}
     WHERE envelope ->> 'type' = $1 AND envelope #>> '{data,cui}' = ANY ($2)`,
    [companyEvents.checked.type, cuis],
  );
}

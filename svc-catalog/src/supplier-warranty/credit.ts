import type { StaffMember } from '@rigshop/contracts/gateway';
import { toBani, toRon, type Bani } from '@rigshop/money';
import { values, type Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { readClaim } from './find-claims';

export async function readCredit(sql: Sql, id: number): Promise<{ amount: number | null }> {
  const [credited] = await values<Bani | null>(sql, 'SELECT credited FROM supplier_claims WHERE id = $1', [
    id,
  ]);
  if (credited === undefined) throw notFound('Claim');
  return { amount: credited === null ? null : toRon(credited) };
}

export async function setCredit(sql: Sql, id: number, amount: number, staff: StaffMember): Promise<void> {
  const { state, number } = await readClaim(sql, id);
  if (state !== 'credited') throw new ApiError(409, 'claim_step_not_allowed');
  await sql.query('UPDATE supplier_claims SET credited = $2 WHERE id = $1', [id, toBani(amount)]);
  await audit(sql, staff, 'supplier-claim.credit', number);
}

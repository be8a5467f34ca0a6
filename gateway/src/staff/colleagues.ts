import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Colleague } from '@rigshop/contracts/staff';
import type { Paging } from '@rigshop/contracts/wire';
import { rows, takeTurn, withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { signInRequired } from '@rigshop/service-kit/identity';
import type { Page } from '@rigshop/service-kit/serve';
import { randomUUID } from 'node:crypto';
import { IsNull, Not } from 'typeorm';
import { writeAudit } from '../audit/audit-log';
import { Staff, type StaffRow } from '../db/schema';

export async function listColleagues(sql: Sql, { limit, offset }: Paging): Promise<Page<Colleague>> {
  const found = await rows<Omit<Colleague, 'lastSignIn'> & { lastSignIn: Date | null }>(
    sql,
    `SELECT id, email, role, password_hash IS NULL AS invited, two_step AS "twoStep", last_sign_in AS "lastSignIn",
       (SELECT count(*) FROM sessions WHERE staff_id = staff.id AND expires_at > now()) AS sessions
     FROM staff ORDER BY email LIMIT $1 OFFSET $2`,
    [limit, offset],
  );
  return { rows: found.map(withIsoTimes), total: await sql.count(Staff) };
}

export async function addColleague(
  sql: Sql,
  owner: StaffMember,
  invited: Omit<StaffMember, 'id'>,
): Promise<StaffRow> {
  const id = randomUUID();
  await sql
    .createQueryBuilder()
    .insert()
    .into(Staff)
    .values({ id, ...invited })
    .orIgnore()
    .execute();
  const added = await sql.findOneBy(Staff, { id });
  if (!added) throw new ApiError(409, 'staff_exists');
  await writeAudit(sql, owner, {
    action: 'staff.invite',
    subject: invited.email,
    details: { role: invited.role },
  });
  return added;
}

/** Changes take turns, so two owners who remove each other at once leave one. An invited owner cannot sign in, and does not count. */
export async function changeColleague(
  sql: Sql,
  {
    owner,
    id,
    action,
    details = {},
  }: { owner: StaffMember; id: string; action: string; details?: Record<string, unknown> },
  change: (colleague: StaffRow) => Promise<unknown> = () => Promise.resolve(),
): Promise<StaffRow> {
  await takeTurn(sql, 'staff');
  if (!(await sql.existsBy(Staff, { id: owner.id, role: 'owner' }))) throw signInRequired();
  const colleague = await sql.findOneBy(Staff, { id });
  if (!colleague) throw notFound('Member of staff');
  await change(colleague);
  if (!(await sql.existsBy(Staff, { role: 'owner', passwordHash: Not(IsNull()) })))
    throw new ApiError(409, 'last_owner');
  await writeAudit(sql, owner, { action, subject: colleague.email, details });
  return colleague;
}

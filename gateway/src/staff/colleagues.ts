import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Colleague } from '@rigshop/contracts/staff';
import type { Paging } from '@rigshop/contracts/wire';
import { rows, takeTurn, withIsoTimes, type Database, type Sql } from '@rigshop/service-kit/database';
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
  const insert = sql.createQueryBuilder().insert().into(Staff);
  await insert
    .values({ id, ...invited })
    .orIgnore()
    .execute();
  const added = await sql.findOneBy(Staff, { id });
  if (!added) throw new ApiError(409, 'staff_exists');
  await writeAudit(sql, owner, 'staff.invite', invited.email, { role: invited.role });
  return added;
}

/** Changes take turns, so two owners who remove each other at once leave one. An invited owner cannot sign in, and does not count. */
export function changeColleague(
  database: Database,
  { staff: owner, params }: { staff: StaffMember; params: { staffId: string } },
  action: string,
  change?: (sql: Sql, colleague: StaffRow) => Promise<unknown>,
  details = {},
): Promise<StaffRow> {
  return database.transaction(async (sql) => {
    await takeTurn(sql, 'staff');
    if (!(await sql.existsBy(Staff, { id: owner.id, role: 'owner' }))) throw signInRequired();
    const colleague = await sql.findOneBy(Staff, { id: params.staffId });
    if (!colleague) throw notFound('Member of staff');
    await change?.(sql, colleague);
    if (!(await sql.existsBy(Staff, { role: 'owner', passwordHash: Not(IsNull()) })))
      throw new ApiError(409, 'last_owner');
    await writeAudit(sql, owner, action, colleague.email, details);
    return colleague;
  });
}

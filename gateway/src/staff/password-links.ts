import type { StaffMember } from '@rigshop/contracts/gateway';
import { staffMailRoutes, type LinkPurpose, type PasswordLink } from '@rigshop/contracts/staff';
import type { Language } from '@rigshop/contracts/wire';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { passwordLinkSeal, passwordLinkTo } from '@rigshop/service-kit/identity';
import { hashPassword, passwordWeakness } from '@rigshop/service-kit/passwords';
import { randomUUID } from 'node:crypto';
import { writeAudit } from '../audit/audit-log';
import { Staff, type StaffRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { closeSessions } from './sessions';

type Holder = StaffMember & { purpose: LinkPurpose };

const LIFETIME_HOURS: Record<LinkPurpose, number> = { invitation: 7 * 24, reset: 1 };

export async function hashNewPassword(password: string): Promise<string> {
  const weakness = await passwordWeakness(password);
  if (weakness)
    throw new ApiError(422, 'weak_password', `Choose another password: ${weakness}`, {
      newPassword: weakness,
    });
  return hashPassword(password);
}

/** Whoever knew the old password, or held a link, is out. */
export async function setPassword(
  sql: Sql,
  id: string,
  passwordHash: string,
  keptSession?: string,
): Promise<void> {
  await sql.update(Staff, { id }, { passwordHash });
  await closeSessions(sql, id, keptSession);
  await sql.query('DELETE FROM password_links WHERE staff_id = $1', [id]);
}

/**
 * The link is a row's id under a signature, so neither database holds anything that opens it. A person has
 * one link, the newest. An owner who makes one sees it, so it ends when they stop being an owner.
 */
export async function sendLink(
  { database, services, config, log }: Dependencies,
  { id, email, passwordHash }: Pick<StaffRow, 'id' | 'email' | 'passwordHash'>,
  language: Language,
  madeBy: string | null = null,
): Promise<PasswordLink> {
  const purpose = passwordHash ? 'reset' : 'invitation';
  const linkId = randomUUID();
  const expiresAt = new Date(Date.now() + LIFETIME_HOURS[purpose] * 3_600_000).toISOString();
  await database.query(
    `INSERT INTO password_links (id, staff_id, expires_at, made_by) VALUES ($1, $2, $3, $4)
     ON CONFLICT (staff_id) DO UPDATE SET id = $1, expires_at = $3, made_by = $4`,
    [linkId, id, expiresAt, madeBy],
  );
  const mailed = await services
    .documents(staffMailRoutes.queue, { body: { linkId, purpose, email, language, expiresAt } })
    .then(
      () => true,
      (err: unknown) => (log.warn({ err }, 'A password link was not mailed'), false),
    );
  return { link: passwordLinkTo(config, linkId), expiresAt, mailed };
}

export async function holderOf({ config }: Dependencies, sql: Sql, token: string): Promise<Holder> {
  const [holder] = await rows<Holder>(
    sql,
    `SELECT staff.id, email, role, CASE WHEN password_hash IS NULL THEN 'invitation' ELSE 'reset' END AS purpose
     FROM password_links JOIN staff ON staff.id = staff_id
     WHERE password_links.id = $1 AND expires_at > now()
       AND (made_by IS NULL OR made_by IN (SELECT id FROM staff WHERE role = 'owner'))`,
    [passwordLinkSeal(config.LINK_SECRET).open(token)],
  );
  if (!holder) throw new ApiError(410, 'link_expired');
  return holder;
}

/** It signs no one in, so a mailbox alone never gets past two-step sign-in. */
export async function redeemLink(
  dependencies: Dependencies,
  token: string,
  password: string,
): Promise<StaffMember> {
  const { database } = dependencies;
  const { id } = await holderOf(dependencies, database.manager, token);
  const passwordHash = await hashNewPassword(password);
  return database.transaction(async (sql) => {
    // Two uses take turns here, and the second finds its link gone.
    await sql.query('SELECT FROM staff WHERE id = $1 FOR NO KEY UPDATE', [id]);
    const holder = await holderOf(dependencies, sql, token);
    await setPassword(sql, id, passwordHash);
    await writeAudit(sql, holder, `account.${holder.purpose}`, holder.email);
    return holder;
  });
}

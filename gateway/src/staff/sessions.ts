import type { StaffMember } from '@rigshop/contracts/gateway';
import type { StaffAccount } from '@rigshop/contracts/staff';
import { rows, withIsoTimes, type Database, type Sql } from '@rigshop/service-kit/database';
import { sha256 } from '@rigshop/service-kit/seal';
import { randomBytes } from 'node:crypto';

export const SESSION_SECONDS = 12 * 3600;
const LISTED_SESSIONS = 20;

/** The first of each list that a browser names. Chrome also claims to be Safari, and Android to be Linux. */
const BROWSERS = { Edg: 'Edge', OPR: 'Opera', Firefox: 'Firefox', Chrome: 'Chrome', Safari: 'Safari' };
const SYSTEMS = {
  Android: 'Android',
  iPhone: 'iPhone',
  iPad: 'iPad',
  Windows: 'Windows',
  Mac: 'macOS',
  Linux: 'Linux',
};

/** Enough for someone to tell their sessions apart. */
function deviceOf(userAgent: string): string {
  const named = (names: object): unknown =>
    Object.entries(names).find(([mark]) => userAgent.includes(mark))?.[1];
  return [named(BROWSERS), named(SYSTEMS)].filter(Boolean).join(', ');
}

/** Only the token's hash is stored, so a copy of the database signs no one in. */
export async function openSession(sql: Sql, staffId: string, userAgent = ''): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await sql.query(
    'INSERT INTO sessions (token_hash, staff_id, device, expires_at) VALUES ($1, $2, $3, now() + make_interval(secs => $4))',
    [sha256(token), staffId, deviceOf(userAgent), SESSION_SECONDS],
  );
  return token;
}

/** Asked on every staff request, so a closed session or a changed role counts on all replicas at once. */
export async function staffOfSession(sql: Sql, token: string): Promise<StaffMember | null> {
  const [staff] = await rows<StaffMember>(
    sql,
    `SELECT staff.id, email, role FROM sessions JOIN staff ON staff.id = staff_id
     WHERE token_hash = $1 AND expires_at > now()`,
    [sha256(token)],
  );
  return staff ?? null;
}

export async function listSessions(
  sql: Sql,
  staffId: string,
  currentToken: string,
): Promise<StaffAccount['sessions']> {
  const found = await rows<{ id: string; device: string; createdAt: Date; current: boolean }>(
    sql,
    `SELECT id, device, created_at AS "createdAt", token_hash = $2 AS current FROM sessions
     WHERE staff_id = $1 AND expires_at > now() ORDER BY created_at DESC LIMIT ${LISTED_SESSIONS}`,
    [staffId, sha256(currentToken)],
  );
  return found.map(withIsoTimes);
}

export async function closeSession(sql: Sql, token: string): Promise<void> {
  await sql.query('DELETE FROM sessions WHERE token_hash = $1', [sha256(token)]);
}

export async function closeSessions(sql: Sql, staffId: string, exceptToken = ''): Promise<void> {
  await sql.query('DELETE FROM sessions WHERE staff_id = $1 AND token_hash <> $2', [
    staffId,
    sha256(exceptToken),
  ]);
}

export async function forgetExpired(database: Database): Promise<void> {
  for (const table of ['sessions', 'password_links'])
    await database.query(`DELETE FROM ${table} WHERE expires_at < now()`);
  await database.query('DELETE FROM throttles WHERE expire < $1', [Date.now()]);
}

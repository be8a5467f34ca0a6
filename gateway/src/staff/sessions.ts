import type { StaffMember } from '@rigshop/contracts/gateway';
import { rows, type Database, type Sql } from '@rigshop/service-kit/database';
import { sha256 } from '@rigshop/service-kit/seal';
import { randomBytes } from 'node:crypto';

export const SESSION_SECONDS = 12 * 3600;

/** Only the token's hash is stored, so a copy of the database signs no one in. */
export async function openSession(sql: Sql, staffId: string): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await sql.query(
    'INSERT INTO sessions (token_hash, staff_id, expires_at) VALUES ($1, $2, now() + make_interval(secs => $3))',
    [sha256(token), staffId, SESSION_SECONDS],
  );
  return token;
}

/** Asked on every staff request, so a closed session ends on all replicas at once. */
export async function staffOfSession(sql: Sql, token: string): Promise<StaffMember | null> {
  const [staff] = await rows<StaffMember>(
    sql,
    `SELECT staff.id, email, role FROM sessions JOIN staff ON staff.id = staff_id
     WHERE token_hash = $1 AND expires_at > now()`,
    [sha256(token)],
  );
  return staff ?? null;
}

export async function closeSession(sql: Sql, token: string): Promise<void> {
  await sql.query('DELETE FROM sessions WHERE token_hash = $1', [sha256(token)]);
}

export async function forgetExpired(database: Database): Promise<void> {
  await database.query(
    'DELETE FROM sessions WHERE expires_at < now(); DELETE FROM throttles WHERE expires_at < now()',
  );
}

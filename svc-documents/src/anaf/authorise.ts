import { en } from '@rigshop/contracts/error-texts';
import type { AnafCallback, AnafAuthorisation } from '@rigshop/contracts/documents';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { rows } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { secretsMatch, sha256 } from '@rigshop/service-kit/seal';
import { randomUUID } from 'node:crypto';
import type { Config } from '../config';
import type { Dependencies } from '../dependencies';
import { startFiling } from '../filing/queue-filings';
import { AnafError } from './anaf';
import { faultOf, type AnafConnection } from './connect';
import { requestTokens, type Tokens } from './tokens';

const ATTEMPT_MS = 15 * 60_000;

export interface Authoriser extends Pick<Dependencies, 'database' | 'settings' | 'now'> {
  config: Config;
  connection: AnafConnection;
}

/** A page of the back office, so that what ANAF sends back is handed in by a signed-in owner. */
export function callbackUrl({ PUBLIC_URL }: Pick<Config, 'PUBLIC_URL'>): string {
  return `${PUBLIC_URL}/admin/connections/anaf`;
}

async function companyCui({ settings }: Authoriser): Promise<string> {
  const { cui } = (await settings(Infinity)).company;
  if (!cui) throw new ApiError(409, 'anaf_needs_cui');
  return cui;
}

/** `attempt` stays in the owner's tab, and only `state` travels by way of ANAF. */
export async function startAuthorising(
  authoriser: Authoriser,
  staff: StaffMember,
): Promise<AnafAuthorisation> {
  const { config, connection, database, now } = authoriser;
  await companyCui(authoriser);
  const [attempt, state] = [randomUUID(), randomUUID()];
  await database.query(
    `INSERT INTO anaf_authorisations VALUES ($1, $2, $3, $4)
     ON CONFLICT (staff_id) DO UPDATE SET attempt = $2, state = $3, started_at = $4`,
    [staff.id, sha256(attempt), state, now()],
  );
  const query = new URLSearchParams({
    response_type: 'code',
    client_id: connection.application.clientId,
    redirect_uri: callbackUrl(config),
    token_content_type: 'jwt',
    ...(config.ANAF_OAUTH_STATE === 'on' && { state }),
  });
  return { url: `${connection.authorizeUrl}?${query.toString()}`, attempt };
}

async function endAttempt(
  { config, database, now }: Authoriser,
  staff: StaffMember,
  back: AnafCallback,
): Promise<string> {
  const [open] = await rows<{ state: string; startedAt: Date }>(
    database.manager,
    'DELETE FROM anaf_authorisations WHERE staff_id = $1 AND attempt = $2 RETURNING state, started_at AS "startedAt"',
    [staff.id, sha256(back.attempt)],
  );
  if (!open || now().getTime() - open.startedAt.getTime() > ATTEMPT_MS)
    throw new ApiError(409, 'anaf_attempt_ended');
  if (!back.code) throw new ApiError(422, 'anaf_no_certificate');
  if (config.ANAF_OAUTH_STATE === 'on' && !secretsMatch(back.state ?? '', open.state))
    throw new ApiError(409, 'anaf_attempt_ended');
  return back.code;
}

/** ANAF gives tokens to any certificate, so they are tried on the shop's own company. */
async function provenTokens(authoriser: Authoriser, code: string): Promise<Tokens> {
  const { config, connection } = authoriser;
  try {
    const grant = { grant_type: 'authorization_code', code, redirect_uri: callbackUrl(config) };
    const tokens = await requestTokens(connection.application, grant);
    await connection.tryToken(tokens.access, await companyCui(authoriser));
    return tokens;
  } catch (error) {
    if (!(error instanceof AnafError)) throw error;
    if (error.fault === 'grant') throw new ApiError(409, 'anaf_attempt_ended');
    throw new ApiError(422, faultOf(error).code, en[faultOf(error).code]);
  }
}

/** An authorisation that fails leaves the last one as it was. */
export async function finishAuthorising(
  authoriser: Authoriser,
  staff: StaffMember,
  back: AnafCallback,
): Promise<void> {
  const { connection, database, now } = authoriser;
  const tokens = await provenTokens(authoriser, await endAttempt(authoriser, staff, back));
  await database.transaction(async (sql) => {
    await connection.grant.store(sql, tokens);
    await startFiling(sql, connection, now());
    await audit(sql, staff, 'connection.authorise', 'anaf');
  });
}

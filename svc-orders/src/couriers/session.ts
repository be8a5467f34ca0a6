import type { CourierName } from '@rigshop/contracts/couriers';
import type { Cipher } from '@rigshop/service-kit/cipher';
import type { Report } from '@rigshop/service-kit/connections/keep';
import { rows, type Database, type Sql } from '@rigshop/service-kit/database';
import type { Answer } from '@rigshop/service-kit/outside-call';
import { sha256 } from '@rigshop/service-kit/seal';
import { CourierError } from './courier';

/** Sameday allows 12, and FAN names no limit. Two are left for a replica that dies before its login is counted. */
const LOGINS_A_MINUTE = 10;
/** Keys that were just refused stop sooner, so that corrected ones need not wait. */
const LOGINS_WITH_REFUSED_KEYS = 5;
const RENEW_EARLY_MS = 5 * 60_000;

/** What an adapter is made from. */
export interface Account {
  name: CourierName;
  url: string;
  username: string;
  password: string;
  /** The id of the pickup point or the branch, where the owner named one. */
  origin: string | undefined;
  database: Database;
  cipher: Cipher;
  report: Report;
}

export interface Token {
  value: string;
  expiresAt: number;
}

export interface Session {
  /** Makes a call with the token, and once more with a new one if the courier no longer takes it. */
  send(call: (token: string) => Promise<Answer>): Promise<Answer>;
  /** Asks for a new token, even while the last one is good. */
  logIn(): Promise<void>;
}

/** Sealed as a whole. `keys` and `refusedKeys` are hashes. */
interface Kept {
  keys?: string;
  token?: Token;
  refusedKeys?: string;
}

/** Under another ENCRYPTION_SECRET nothing is kept. */
function unseal(cipher: Cipher, sealed: string | null): Kept {
  try {
    return JSON.parse(cipher.decrypt(sealed ?? '')) as Kept;
  } catch {
    return {};
  }
}

function isGood(token: Token | undefined): token is Token {
  return token !== undefined && token.expiresAt - RENEW_EARLY_MS > Date.now();
}

function isTurnedAway({ status }: Answer): boolean {
  return status === 401 || status === 403;
}

/** The token and the count of logins are one row, whose lock lets one replica log in for all. */
export function openSession(account: Account, requestToken: () => Promise<Token>): Session {
  const { name, url, username, password, database, cipher } = account;
  const keys = sha256(JSON.stringify([url, username, password]));
  let held: Token | undefined;
  let renewing: Promise<Token> | undefined;

  /** A failure is answered, not thrown, so that its login is still counted. */
  async function takeToken(sql: Sql, isUsable: (token: Token) => boolean): Promise<Token | CourierError> {
    const [row] = await rows<{ sealed: string | null; logins: number }>(
      sql,
      `INSERT INTO courier_logins AS kept (courier) VALUES ($1) ON CONFLICT (courier) DO UPDATE SET tried_at =
         ARRAY(SELECT at FROM unnest(kept.tried_at) AS at WHERE at > clock_timestamp() - interval '1 minute')
       RETURNING sealed, cardinality(tried_at) AS logins`,
      [name],
    );
    const kept = unseal(cipher, row?.sealed ?? null);
    const logins = row?.logins ?? 0;
    if (kept.keys === keys && isGood(kept.token) && isUsable(kept.token)) return kept.token;
    if (kept.refusedKeys === keys && logins >= LOGINS_WITH_REFUSED_KEYS)
      return new CourierError('keys', 'The courier refused the user name or the password');
    if (logins >= LOGINS_A_MINUTE) return new CourierError('down', 'Too many logins in the last minute');

    // A login that got no answer made nothing that could take effect later.
    const outcome = await requestToken().catch(
      ({ fault, message }: CourierError) => new CourierError(fault === 'keys' ? 'keys' : 'down', message),
    );
    const next: Kept =
      outcome instanceof CourierError
        ? { ...kept, refusedKeys: outcome.fault === 'keys' ? keys : undefined }
        : { keys, token: outcome };
    await sql.query(
      'UPDATE courier_logins SET sealed = $2, tried_at = tried_at || clock_timestamp() WHERE courier = $1',
      [name, cipher.encrypt(JSON.stringify(next))],
    );
    return outcome;
  }

  async function fetchToken(isUsable: (token: Token) => boolean): Promise<Token> {
    const outcome = await database.transaction((sql) => takeToken(sql, isUsable));
    if (outcome instanceof CourierError) throw outcome;
    return (held = outcome);
  }

  async function tokenOtherThan(dead?: string): Promise<string> {
    if (isGood(held) && held.value !== dead) return held.value;
    renewing ??= fetchToken(({ value }) => value !== dead).finally(() => (renewing = undefined));
    return (await renewing).value;
  }

  return {
    async send(call) {
      const token = await tokenOtherThan();
      const first = await call(token);
      const answer = isTurnedAway(first) ? await call(await tokenOtherThan(token)) : first;
      if (isTurnedAway(answer))
        throw new CourierError('keys', `The courier does not let this account in (HTTP ${answer.status})`);
      if (answer.ok) account.report(null);
      return answer;
    },
    async logIn() {
      await fetchToken(() => false);
    },
  };
}

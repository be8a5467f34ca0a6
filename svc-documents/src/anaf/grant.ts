import type { Cipher } from '@rigshop/service-kit/cipher';
import { rows, type Database, type Sql } from '@rigshop/service-kit/database';
import { sha256 } from '@rigshop/service-kit/seal';
import { AnafError } from './anaf';
import { waitForTurn } from './quotas';
import { requestTokens, type Application, type Tokens } from './tokens';

const DAY_MS = 86_400_000;
/** Counted from the authorisation, since it is not known whether a refresh starts them again. */
const GRANT_MS = 365 * DAY_MS;
/** So that a refresh token which has died leaves the owner a month. */
const RENEW_EARLY_MS = 30 * DAY_MS;

export interface GrantKeeping {
  application: Application;
  database: Database;
  cipher: Cipher;
  /** A demo's stand-in takes this refresh token, so that nobody has to authorise it. */
  standInGrant: string | undefined;
}

/** The owner's authorisation: one row, whose lock lets one replica refresh it for all. */
export interface Grant {
  /** Null when there is none. */
  endsAt(): Promise<Date | null>;
  store(sql: Sql, tokens: Tokens): Promise<void>;
  /** Waits for a turn under ANAF's rate. With the token that was just refused, it gets another. */
  tokenForCall(refused?: string): Promise<string>;
}

interface Stored {
  sealed: string;
  endsAt: Date;
}

function noGrant(): AnafError {
  return new AnafError('grant', 'ANAF has to be authorised');
}

export function grantKey({ tokenUrl, clientId }: Application): string {
  return sha256(JSON.stringify([tokenUrl, clientId]));
}

export function keepGrant({ application, database, cipher, standInGrant }: GrantKeeping): Grant {
  const key = grantKey(application);
  let renewing: Promise<Tokens> | undefined;
  let putOffUntil = 0;

  /** Under another ENCRYPTION_SECRET there are none. */
  function unseal(stored: Stored | undefined): Tokens | null {
    try {
      return JSON.parse(cipher.decrypt(stored?.sealed ?? '')) as Tokens;
    } catch {
      return null;
    }
  }

  async function save(sql: Sql, tokens: Tokens, endsAt: number): Promise<void> {
    await sql.query(
      `INSERT INTO anaf_grants (application, sealed, ends_at) VALUES ($1, $2, $3)
       ON CONFLICT (application) DO UPDATE SET sealed = $2, ends_at = $3`,
      [key, cipher.encrypt(JSON.stringify(tokens)), new Date(endsAt)],
    );
  }

  async function read(sql: Sql, lock = ''): Promise<Stored | undefined> {
    const statement = `SELECT sealed, ends_at AS "endsAt" FROM anaf_grants WHERE application = $1 ${lock}`;
    return (await rows<Stored>(sql, statement, [key]))[0];
  }

  /** The old refresh token dies with the call, so the new one is saved under the same lock. */
  async function refresh(sql: Sql, used: string | undefined, isRefused: boolean): Promise<Tokens | null> {
    const stored = await read(sql, 'FOR UPDATE');
    const kept = unseal(stored);
    if (kept && kept.access !== used) return kept;
    const token = standInGrant ?? kept?.refresh;
    const renewed = token
      ? await requestTokens(application, { grant_type: 'refresh_token', refresh_token: token }).catch(
          (error: AnafError) => (error.fault === 'grant' ? null : Promise.reject(error)),
        )
      : null;
    if (renewed)
      await save(sql, renewed, stored && !standInGrant ? stored.endsAt.getTime() : Date.now() + GRANT_MS);
    else if (kept) {
      const endsAt = isRefused
        ? Math.min(Date.now(), stored?.endsAt.getTime() ?? Infinity)
        : kept.accessEndsAt;
      await save(sql, { ...kept, refresh: null }, endsAt);
    }
    return renewed ?? (isRefused ? null : kept);
  }

  function renew(used: string | undefined, isRefused: boolean): Promise<Tokens> {
    return (renewing ??= database
      .transaction((sql) => refresh(sql, used, isRefused))
      .then((tokens) => tokens ?? Promise.reject(noGrant()))
      .finally(() => (renewing = undefined)));
  }

  return {
    async endsAt() {
      const stored = await read(database.manager);
      if (standInGrant) return new Date(Date.now() + GRANT_MS);
      return stored && unseal(stored) ? stored.endsAt : null;
    },
    store: (sql, tokens) => save(sql, tokens, Date.now() + GRANT_MS),
    async tokenForCall(refused) {
      await waitForTurn(database.manager);
      const kept = unseal(await read(database.manager));
      const leftMs = (kept?.accessEndsAt ?? 0) - Date.now();
      if (!kept || kept.access === refused || leftMs <= 0) return (await renew(kept?.access, true)).access;
      if (leftMs > RENEW_EARLY_MS || !kept.refresh || Date.now() < putOffUntil) return kept.access;
      // The token still works, so a refresh that fails holds up nothing.
      putOffUntil = Date.now() + DAY_MS / 24;
      return (await renew(kept.access, false).catch(() => kept)).access;
    },
  };
}

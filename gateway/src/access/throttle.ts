import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { sha256 } from '@rigshop/service-kit/seal';
import type { Dependencies } from '../dependencies';

const WINDOW_MINUTES = 15;

export interface Limit {
  key: string;
  maxAttempts: number;
}

/** Counted in the database, before the guess is checked, so neither replicas nor parallel guesses add attempts. */
export async function countAttempt(sql: Sql, limits: Limit[]): Promise<void> {
  for (const { key, maxAttempts } of limits) {
    const [counted] = await rows<{ attempts: number }>(
      sql,
      `INSERT INTO throttles AS known (key, attempts, expires_at) VALUES ($1, 1, now() + make_interval(mins => $2))
       ON CONFLICT (key) DO UPDATE SET
         attempts = CASE WHEN known.expires_at < now() THEN 1 ELSE known.attempts + 1 END,
         expires_at = CASE WHEN known.expires_at < now() THEN excluded.expires_at ELSE known.expires_at END
       RETURNING attempts`,
      [sha256(key), WINDOW_MINUTES],
    );
    if ((counted?.attempts ?? 0) > maxAttempts) {
      throw new ApiError(
        429,
        'too_many_attempts',
        `Too many attempts. Try again in ${WINDOW_MINUTES} minutes`,
      );
    }
  }
}

/** Counts a guess, unless it turns out right. */
export async function guarded<T>(
  { database, config }: Pick<Dependencies, 'database' | 'config'>,
  limits: Limit[],
  guess: () => Promise<T>,
): Promise<T> {
  if (config.RATE_LIMITS === 'off') return guess();
  await countAttempt(database.manager, limits);
  const result = await guess();
  await uncountAttempt(database.manager, limits);
  return result;
}

/** A right answer was no guess. */
export async function uncountAttempt(sql: Sql, limits: Limit[]): Promise<void> {
  for (const { key } of limits) {
    await sql.query('UPDATE throttles SET attempts = attempts - 1 WHERE key = $1', [sha256(key)]);
  }
}

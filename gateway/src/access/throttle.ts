import type { Database } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { sha256 } from '@rigshop/service-kit/seal';
import { RateLimiterPostgres } from 'rate-limiter-flexible';
import type { Dependencies } from '../dependencies';

const WINDOW_MINUTES = 15;

export interface Limit {
  key: string;
  maxAttempts: number;
}

/** It keeps nothing in memory. Each `Limit` brings its own maximum, and the gateway's poller clears the table. */
function countsIn(database: Database): RateLimiterPostgres {
  const table = { tableName: 'throttles', tableCreated: true, keyPrefix: '', clearExpiredByTimeout: false };
  return new RateLimiterPostgres({
    ...table,
    storeClient: database,
    storeType: 'typeorm',
    points: 1,
    duration: WINDOW_MINUTES * 60,
  });
}

/** Counted in the database, before the guess is checked, so neither replicas nor parallel guesses add attempts. */
export async function countAttempt(database: Database, limits: Limit[]): Promise<void> {
  for (const { key, maxAttempts } of limits) {
    if ((await countsIn(database).penalty(sha256(key))).consumedPoints > maxAttempts)
      throw new ApiError(429, 'too_many_attempts');
  }
}

/** A right answer was no guess. */
export async function uncountAttempt(database: Database, limits: Limit[]): Promise<void> {
  for (const { key } of limits) await countsIn(database).reward(sha256(key));
}

/** Counts a guess, unless it turns out right. */
export async function guarded<T>(
  { database, config }: Pick<Dependencies, 'database' | 'config'>,
  limits: Limit[],
  guess: () => Promise<T>,
): Promise<T> {
  if (config.RATE_LIMITS === 'off') return guess();
  await countAttempt(database, limits);
  const result = await guess();
  await uncountAttempt(database, limits);
  return result;
}

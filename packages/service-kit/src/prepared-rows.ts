import type pg from 'pg';
import type { Sql } from './database';

/** Every connection keeps each of them, and a visitor's filters can make thousands of different ones. */
const MAX_PREPARED = 40;

const names = new Map<string, string>();

/**
 * Like `rows`, for a hot SELECT whose best plan does not depend on its parameters: PostgreSQL then plans it once
 * for each connection. Name its columns, because a migration that changed a `*` would break it.
 */
export async function preparedRows<Row>(sql: Sql, text: string, values: unknown[]): Promise<Row[]> {
  if (!names.has(text) && names.size < MAX_PREPARED) names.set(text, `statement${names.size}`);
  const runner = sql.queryRunner ?? sql.dataSource.createQueryRunner();
  try {
    const client = (await runner.connect()) as pg.PoolClient;
    return (await client.query({ name: names.get(text), text, values })).rows as Row[];
  } finally {
    if (runner !== sql.queryRunner) await runner.release();
  }
}

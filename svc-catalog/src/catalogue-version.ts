import { values, type Sql } from '@rigshop/service-kit/database';

export async function readVersion(sql: Sql): Promise<number> {
  const [version = 0] = await values<number>(sql, 'SELECT version FROM catalogue');
  return version;
}

/** Empties every gateway's cache. It locks one row, so take it after the products, never before. */
export async function raiseVersion(sql: Sql): Promise<void> {
  await sql.query('UPDATE catalogue SET version = version + 1');
}

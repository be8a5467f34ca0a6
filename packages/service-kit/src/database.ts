import pg from 'pg';
import { DataSource, type EntityManager, type EntitySchema, type MigrationInterface } from 'typeorm';
import type { Log } from './log';

export type Database = DataSource;

/** Runs queries: the transaction in progress, or `database.manager` outside one. */
export type Sql = EntityManager;

export interface Schema {
  entities: EntitySchema[];
  migrations: (new () => MigrationInterface)[];
}

const MIGRATION_LOCK = 1;

// Every bigint here is an amount in bani or a count, far below 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

/** Replicas that start together take turns, and the later ones find nothing to do. */
async function migrate(database: Database): Promise<void> {
  await database.transaction(async (lock) => {
    await lock.query('SET LOCAL statement_timeout = 0');
    await lock.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    await database.runMigrations({ transaction: 'all' });
  });
}

export async function openDatabase(url: string, schema: Schema, log: Log): Promise<Database> {
  const database = new DataSource({
    type: 'postgres',
    driver: pg,
    url,
    ...schema,
    synchronize: false,
    installExtensions: false,
    poolSize: 12,
    connectTimeoutMS: 10_000,
    // PostgreSQL's compiler takes longer than any statement here that it would speed up.
    extra: { options: '-c jit=off', statement_timeout: 20_000, keepAlive: true, idleTimeoutMillis: 60_000 },
    poolErrorHandler: (err: unknown) => log.warn({ err }, 'Lost an idle database connection'),
  });
  await database.initialize();
  await migrate(database);
  return database;
}

/** The rows of a statement. TypeORM alone answers an UPDATE or DELETE with `[rows, count]` instead. */
export async function rows<Row>(sql: Sql, statement: string, parameters: unknown[] = []): Promise<Row[]> {
  const result = await sql.query<Row[] | [Row[], number]>(statement, parameters);
  return Array.isArray(result[0]) ? (result[0] as Row[]) : (result as Row[]);
}

export async function answers(database: Database): Promise<boolean> {
  await database.query('SELECT 1');
  return true;
}

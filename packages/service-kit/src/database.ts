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
const STATEMENT_LIMIT_MS = 20_000;

// Every bigint here is an amount in bani or a count, far below 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

function connect(url: string, schema: Schema, log: Log, statementLimitMs: number): Promise<Database> {
  return new DataSource({
    type: 'postgres',
    driver: pg,
    url,
    ...schema,
    synchronize: false,
    installExtensions: false,
    poolSize: 12,
    connectTimeoutMS: 10_000,
    extra: {
      // PostgreSQL's compiler takes longer than any statement here that it would speed up.
      options: `-c jit=off -c statement_timeout=${statementLimitMs}`,
      keepAlive: true,
      idleTimeoutMillis: 60_000,
    },
    poolErrorHandler: (err: unknown) => log.warn({ err }, 'Lost an idle database connection'),
  }).initialize();
}

/**
 * On connections of its own, with no time limit: a migration takes as long as the shop's data needs.
 * Replicas that start together take turns, and the later ones find nothing to do.
 */
async function migrate(url: string, schema: Schema, log: Log): Promise<void> {
  const database = await connect(url, schema, log, 0);
  try {
    await database.transaction(async (lock) => {
      await lock.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
      await database.runMigrations({ transaction: 'all' });
    });
  } finally {
    await database.destroy();
  }
}

export async function openDatabase(url: string, schema: Schema, log: Log): Promise<Database> {
  await migrate(url, schema, log);
  return connect(url, schema, log, STATEMENT_LIMIT_MS);
}

/** The rows of a statement. TypeORM alone answers an UPDATE or DELETE with `[rows, count]` instead. */
export async function rows<Row>(sql: Sql, statement: string, parameters: unknown[] = []): Promise<Row[]> {
  const result = await sql.query<Row[] | [Row[], number]>(statement, parameters);
  return Array.isArray(result[0]) ? (result[0] as Row[]) : (result as Row[]);
}

/** The first column of each row. */
export async function values<Value>(sql: Sql, statement: string, parameters?: unknown[]): Promise<Value[]> {
  return (await rows<Record<string, Value>>(sql, statement, parameters)).map(
    (row) => Object.values(row)[0] as Value,
  );
}

/** Transactions that ask for the same name go one after another from here. */
export async function takeTurn(sql: Sql, name: string): Promise<void> {
  await sql.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [name]);
}

type IsoTimes<Row> = {
  [Field in keyof Row]: Row[Field] extends Date
    ? string
    : Row[Field] extends Date | null
      ? string | null
      : Row[Field];
};

/** A row with its times as the API writes them. */
export function withIsoTimes<Row extends object>(row: Row): IsoTimes<Row> {
  const fields = Object.entries(row).map(([name, value]) => [
    name,
    value instanceof Date ? value.toISOString() : value,
  ]);
  return Object.fromEntries(fields) as IsoTimes<Row>;
}

export async function answers(database: Database): Promise<boolean> {
  await database.query('SELECT 1');
  return true;
}

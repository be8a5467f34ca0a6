import type { CheckName } from '@rigshop/contracts/doctor';
import type { EventSource } from '@rigshop/contracts/event';
import { OVERDUE_MINUTES } from '@rigshop/contracts/gateway';
import { SetupError } from './config';
import type { TableRules } from './table-rules';

/** A service's database as the operator's commands reach it: with no entities, and while the service is stopped. */
export interface Db {
  query<Row extends object>(statement: string, parameters?: unknown[]): Promise<Row[]>;
}

/** What every service's `operations.ts` tells the `rigshop` command. */
export interface Operations {
  tables: TableRules;
  /** The faults that it can find in its own data. Each must read the same twice. */
  checks?: Partial<Record<CheckName, (db: Db) => Promise<string[]>>>;
  /** A SELECT of one row for each `orderId`, with the service's `orderFacts` of `contracts/doctor`. */
  orderFacts?: string;
  /** The events that bring those facts up to date with another service's. `types` is a pattern. */
  follows?: { source: EventSource; types: string };
  /** Whether a restore pauses it. */
  pauses?: boolean;
  /** Whatever else a command asks of this service alone. */
  [own: string]: unknown;
}

export async function countRows(db: Db, from: string): Promise<number> {
  const [found] = await db.query<{ count: number }>(`SELECT count(*)::int FROM ${from}`);
  return found?.count ?? 0;
}

/** The tables of a database. One that no rule names may hold anything, so nothing is done while there is one. */
export async function classifiedTables(db: Db, rules: TableRules): Promise<string[]> {
  const tables = await db.query<{ name: string; database: string }>(
    `SELECT tablename AS name, current_database() AS database FROM pg_tables
     WHERE schemaname = 'public' AND tablename <> 'migrations' ORDER BY tablename`,
  );
  const unknown = tables.filter(({ name }) => !Object.hasOwn(rules, name));
  if (unknown.length > 0)
    throw new SetupError(
      `This release does not know whether to keep or empty ${unknown.map(({ database, name }) => `${database}.${name}`).join(', ')}. Start the shop once on this release, and move any table of your own out of its databases.`,
    );
  return tables.map(({ name }) => name);
}

/** Without CASCADE, so that it fails sooner than empty a table that is kept. */
export async function emptyTrialTables(db: Db, rules: TableRules): Promise<void> {
  const emptied = (await classifiedTables(db, rules)).filter((name) => rules[name]?.goLive === 'empty');
  if (emptied.length > 0) await db.query(`TRUNCATE ${emptied.join(', ')} RESTART IDENTITY`);
}

export async function afterRestore(db: Db, { tables, pauses }: Operations, since: Date): Promise<void> {
  if (pauses)
    await db.query(
      'INSERT INTO pause (since) VALUES ($1) ON CONFLICT (only_row) DO UPDATE SET reconciled_at = NULL',
      [since],
    );
  for (const [name, { restore }] of Object.entries(tables))
    if (restore === 'empty') await db.query(`DELETE FROM ${name}`);
}

export async function readPause(db: Db): Promise<{ since: Date; isReconciled: boolean } | undefined> {
  const [pause] = await db.query<{ since: Date; isReconciled: boolean }>(
    'SELECT since, reconciled_at IS NOT NULL AS "isReconciled" FROM pause',
  );
  return pause;
}

export async function endPause(db: Db): Promise<void> {
  await db.query('DELETE FROM pause');
}

/** Of any type, or of the one that is named. */
export async function newestEvent(db: Db, type?: string): Promise<{ id: string; at: Date } | undefined> {
  const [event] = await db.query<{ id: string; at: Date }>(
    `SELECT envelope ->> 'id' AS id, created_at AS at FROM outbox
     WHERE $1::text IS NULL OR envelope ->> 'type' = $1 ORDER BY position DESC LIMIT 1`,
    [type],
  );
  return event;
}

/** Those about these orders that are too young to count as overdue. */
export function recentEvents(
  db: Db,
  types: string,
  orderIds: string[],
): Promise<{ id: string; orderId: string }[]> {
  return db.query(
    `SELECT * FROM (
       SELECT envelope ->> 'id' AS id, coalesce(envelope #>> '{data,order,id}', envelope #>> '{data,job,id}', envelope #>> '{data,orderId}') AS "orderId"
       FROM outbox WHERE envelope ->> 'type' ~ $1 AND created_at > now() - interval '${OVERDUE_MINUTES} minutes') AS sent
     WHERE "orderId" = ANY ($2)`,
    [types, orderIds],
  );
}

/** Those of the events that were applied or parked. */
export async function arrivedEvents(db: Db, ids: string[]): Promise<Set<string>> {
  const arrived = await db.query<{ id: string }>(
    'SELECT id FROM handled_events WHERE id = ANY ($1) UNION SELECT id FROM parked_events WHERE id = ANY ($1)',
    [ids],
  );
  return new Set(arrived.map(({ id }) => id));
}

export function parkedEvents(db: Db): Promise<{ id: string; type: string }[]> {
  return db.query("SELECT id, envelope ->> 'type' AS type FROM parked_events");
}

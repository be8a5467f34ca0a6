import { SetupError } from '@rigshop/service-kit/config';
import { errorMessage } from '@rigshop/service-kit/log';
import type { Db } from '@rigshop/service-kit/operations';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type pg from 'pg';
import { provide } from '../programs/provide';
import type { Say } from '../say';
import { gateway, type ServiceName } from '../services';
import type { LauncherConfig } from './config';
import { lockDataDir, stopLeftovers } from './data-dir';
import { reservePorts } from './ports';
import { connect, databaseUrl, privatePostgres, privateUrl, withPostgres } from './postgres';
import { isRunning, readRecord } from './process-record';
import { loadSecrets, readSecrets } from './secrets';
import { supervise } from './supervisor';

const ROWS_AT_ONCE = 1000;

/** A shop's databases, as the operator's commands see them: directly, so that they work while services are down. */
export interface Cluster {
  url: string;
  of(service: ServiceName): Db;
  query<Row extends object>(service: ServiceName, statement: string, parameters?: unknown[]): Promise<Row[]>;
  transaction(service: ServiceName, work: (db: Db) => Promise<unknown>): Promise<void>;
  /** The rows of a SELECT, as of the moment that the first is asked for. Only a few are in memory at once. */
  stream<Row>(service: ServiceName, statement: string): AsyncGenerator<Row, void>;
}

export function dbOn(client: pg.Client): Db {
  return {
    query: async <Row extends object>(statement: string, parameters?: unknown[]) =>
      (await client.query<Row>(statement, parameters)).rows,
  };
}

export function clusterAt(url: string, namespace: string): Cluster {
  const urlOf = (service: ServiceName): string => databaseUrl(url, `${namespace}_${service}`);
  const query: Cluster['query'] = (service, statement, parameters) =>
    withPostgres(urlOf(service), (client) => dbOn(client).query(statement, parameters));
  return {
    url,
    query,
    of: (service) => ({ query: (statement, parameters) => query(service, statement, parameters) }),
    transaction: (service, work) =>
      withPostgres(urlOf(service), async (client) => {
        await client.query('BEGIN');
        await work(dbOn(client));
        await client.query('COMMIT');
      }),
    async *stream<Row>(service: ServiceName, statement: string) {
      const client = await connect(urlOf(service));
      try {
        await client.query(`BEGIN READ ONLY; SET LOCAL jit = off; DECLARE streamed CURSOR FOR ${statement}`);
        for (let isMore = true; isMore;) {
          const { rows } = await client.query(`FETCH ${ROWS_AT_ONCE} FROM streamed`);
          isMore = rows.length === ROWS_AT_ONCE;
          yield* rows as Row[];
        }
      } finally {
        await client.end();
      }
    },
  };
}

/** PostgreSQL writes its port on the fourth line of this file. */
export function runningUrl(dataDir: string): string | undefined {
  const record = readRecord(path.join(dataDir, 'run/postgres.json'));
  const pidFile = path.join(dataDir, 'postgres/data/postmaster.pid');
  if (!record || !isRunning(record) || !existsSync(pidFile)) return undefined;
  return privateUrl(Number(readFileSync(pidFile, 'utf8').split('\n')[3]), readSecrets(dataDir).postgres);
}

/** Runs the private PostgreSQL for as long as the work takes. The caller holds DATA_DIR's lock. */
export async function withStoppedCluster<T>(
  { DATA_DIR, NAMESPACE }: LauncherConfig,
  say: Say,
  work: (cluster: Cluster) => Promise<T>,
): Promise<T> {
  const ports = await reservePorts();
  const place = { dataDir: DATA_DIR, port: ports.of('postgres'), password: loadSecrets(DATA_DIR).postgres };
  const { url, spec } = await privatePostgres(await provide('postgres', say), place);
  const postgres = supervise({ ...spec, detached: false }, DATA_DIR, say);
  try {
    await postgres.start();
    return await work(clusterAt(url, NAMESPACE));
  } finally {
    await postgres.stop();
    ports.release();
  }
}

/** The server in POSTGRES_URL, or the running shop's, or else the stopped shop's for a moment. */
export async function withCluster<T>(
  config: LauncherConfig,
  say: Say,
  work: (cluster: Cluster) => Promise<T>,
): Promise<T> {
  const { POSTGRES_URL, DATA_DIR, NAMESPACE } = config;
  const checked = async (cluster: Cluster): Promise<T> => {
    await gateway.countStaff(cluster.of('gateway')).catch((error: unknown) => {
      throw new SetupError(`The databases of NAMESPACE ${NAMESPACE} cannot be read: ${errorMessage(error)}`);
    });
    return work(cluster);
  };
  const url = POSTGRES_URL ?? runningUrl(DATA_DIR);
  if (url) return checked(clusterAt(url, NAMESPACE));
  if (!existsSync(path.join(DATA_DIR, 'postgres/data')))
    throw new SetupError(`There is no shop in ${DATA_DIR}. Set DATA_DIR, or POSTGRES_URL.`);

  const unlock = lockDataDir(DATA_DIR);
  try {
    await stopLeftovers(DATA_DIR, say);
    return await withStoppedCluster(config, say, checked);
  } finally {
    unlock();
  }
}

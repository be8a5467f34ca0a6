import { SetupError } from '@rigshop/service-kit/config';
import { errorMessage } from '@rigshop/service-kit/log';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type pg from 'pg';
import { provide } from '../programs/provide';
import type { Say } from '../say';
import type { LauncherConfig } from './config';
import { lockDataDir, stopLeftovers } from './data-dir';
import { reservePorts } from './ports';
import { databaseUrl, privatePostgres, privateUrl, withPostgres } from './postgres';
import { isRunning, readRecord } from './process-record';
import { loadSecrets, readSecrets } from './secrets';
import { supervise } from './supervisor';

type Owner = 'catalog' | 'orders' | 'payments' | 'documents' | 'chat' | 'gateway';

/** A shop's databases, as the operator's commands see them: directly, so that they work while services are down. */
export interface Cluster {
  url: string;
  query<Row extends object>(owner: Owner, statement: string, parameters?: unknown[]): Promise<Row[]>;
  transaction(owner: Owner, work: (client: pg.Client) => Promise<unknown>): Promise<void>;
}

export function clusterAt(url: string, namespace: string): Cluster {
  const within = <T>(owner: Owner, work: (client: pg.Client) => Promise<T>): Promise<T> =>
    withPostgres(databaseUrl(url, `${namespace}_${owner}`), work);
  return {
    url,
    query: <Row extends object>(owner: Owner, statement: string, parameters?: unknown[]) =>
      within(owner, async (client) => (await client.query<Row>(statement, parameters)).rows),
    transaction: (owner, work) =>
      within(owner, async (client) => {
        await client.query('BEGIN');
        await work(client);
        await client.query('COMMIT');
      }),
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
    await cluster.query('gateway', 'SELECT FROM staff LIMIT 1').catch((error: unknown) => {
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

import { SetupError } from '@rigshop/service-kit/config';
import { errorMessage } from '@rigshop/service-kit/log';
import {
  chownSync,
  existsSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import { runCommand } from '../run-command';
import { LOOPBACK } from './ports';
import type { ProcessSpec } from './supervisor';

const USER = 'rigshop';
export const NOBODY = { uid: 65_534, gid: 65_534 };

export async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 5000 });
  await client
    .on('error', () => {})
    .connect()
    .catch(async (error: unknown) => {
      await client.end();
      throw error;
    });
  return client;
}

export async function withPostgres<T>(url: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = await connect(url);
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

export function privateUrl(port: number, password: string): string {
  return `postgres://${USER}:${password}@${LOOPBACK}:${port}/postgres`;
}

export function databaseUrl(serverUrl: string, database: string): string {
  return Object.assign(new URL(serverUrl), { pathname: `/${database}` }).href;
}

export async function createDatabases(serverUrl: string, names: string[]): Promise<void> {
  await withPostgres(serverUrl, async (client) => {
    const { rows } = await client.query<{ datname: string }>('SELECT datname FROM pg_database');
    for (const name of names.filter((wanted) => !rows.some(({ datname }) => datname === wanted))) {
      await client.query(
        `CREATE DATABASE ${client.escapeIdentifier(name)} ENCODING 'UTF8' TEMPLATE template0`,
      );
    }
  }).catch((error: unknown) => {
    throw new SetupError(`PostgreSQL could not be used: ${errorMessage(error)}`);
  });
}

/**
 * PostgreSQL refuses to run as root, and its user may not be allowed through the folders above DATA_DIR.
 * So root hands it the folder already open, and it finds its files by way of that descriptor.
 */
function accessTo(folder: string): { base: string; descriptor?: number; uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return { base: folder };
  chownSync(folder, NOBODY.uid, NOBODY.gid);
  if (process.platform !== 'linux') return { base: folder, ...NOBODY };
  return { base: '/proc/self/fd/3', descriptor: openSync(folder, 'r'), ...NOBODY };
}

/** A private, password-protected server, whose cluster is made on the first start. */
export async function privatePostgres(
  program: string,
  { dataDir, port, password }: { dataDir: string; port: number; password: string },
): Promise<{ url: string; spec: ProcessSpec }> {
  const folder = path.join(dataDir, 'postgres');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { base, descriptor, ...user } = accessTo(folder);
  const env = { PATH: process.env.PATH, LC_ALL: 'C' };

  if (!existsSync(path.join(folder, 'data'))) {
    rmSync(path.join(folder, 'new'), { recursive: true, force: true });
    writeFileSync(path.join(folder, 'password'), password);
    await runCommand(
      path.join(path.dirname(realpathSync(program)), 'initdb'),
      [
        '-D',
        `${base}/new`,
        '-U',
        USER,
        `--pwfile=${base}/password`,
        '--auth=scram-sha-256',
        '--encoding=UTF8',
        '--locale=C',
      ],
      { ...user, env, cwd: '/', stdio: ['ignore', 'pipe', 'pipe', descriptor ?? 'ignore'] },
    ).finally(() => rmSync(path.join(folder, 'password')));
    // Renamed when whole, so a first start that is cut short leaves no half-made cluster.
    renameSync(path.join(folder, 'new'), path.join(folder, 'data'));
  }

  const url = privateUrl(port, password);
  // Terse, because the details of an error quote the row, which may hold a customer's data.
  const settings = [
    `port=${port}`,
    `listen_addresses=${LOOPBACK}`,
    'unix_socket_directories=',
    'max_connections=300',
    'log_error_verbosity=terse',
  ];
  const args = ['-D', `${base}/data`, ...settings.flatMap((setting) => ['-c', setting])];
  const isReady = (): Promise<boolean> => withPostgres(url, () => Promise.resolve(true));
  return {
    url,
    spec: {
      name: 'postgres',
      command: program,
      args,
      env,
      ...user,
      descriptor,
      stopSignal: 'SIGINT',
      isReady,
    },
  };
}

import { randomBytes } from 'node:crypto';
import { createDatabases, databaseUrl, withPostgres } from '../launcher/postgres';
import { shortName, type ServerName } from '../workspaces';
import { testServerUrls } from './test-servers';

/** The namespace of the databases that a run migrates and seeds once. */
export const TEMPLATE = 'template';

export function randomNamespace(): string {
  return `test_${randomBytes(5).toString('hex')}`;
}

/** Answers with the way to drop them, which spares PostgreSQL writing them out. */
export async function cloneDatabases(namespace: string, servers: ServerName[]): Promise<() => Promise<void>> {
  const forEach = (statementFor: (name: string) => string): Promise<void> =>
    withPostgres(testServerUrls().POSTGRES_URL, async (client) => {
      for (const server of servers) await client.query(statementFor(shortName(server)));
    });
  await forEach((name) => `CREATE DATABASE ${namespace}_${name} TEMPLATE ${TEMPLATE}_${name}`);
  return () => forEach((name) => `DROP DATABASE IF EXISTS ${namespace}_${name} WITH (FORCE)`);
}

/** The URL of a new, empty database, for a test that calls a service's functions directly. */
export async function createTestDatabase(): Promise<string> {
  const { POSTGRES_URL } = testServerUrls();
  const name = randomNamespace();
  await createDatabases(POSTGRES_URL, [name]);
  return databaseUrl(POSTGRES_URL, name);
}

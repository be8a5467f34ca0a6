import { randomBytes } from 'node:crypto';
import { createDatabases, databaseUrl, withPostgres } from '../launcher/postgres';
import { shortName, type ServerName } from '../workspaces';
import { testServerUrls } from './test-servers';

/** The namespace of the databases that a run migrates and seeds once. */
export const TEMPLATE = 'template';

export function randomNamespace(): string {
  return `test_${randomBytes(5).toString('hex')}`;
}

export function cloneDatabases(namespace: string, servers: ServerName[]): Promise<void> {
  return withPostgres(testServerUrls().POSTGRES_URL, async (client) => {
    for (const name of servers.map(shortName))
      await client.query(`CREATE DATABASE ${namespace}_${name} TEMPLATE ${TEMPLATE}_${name}`);
  });
}

/** The URL of a new, empty database, for a test that calls a service's functions directly. */
export async function createTestDatabase(): Promise<string> {
  const { POSTGRES_URL } = testServerUrls();
  const name = randomNamespace();
  await createDatabases(POSTGRES_URL, [name]);
  return databaseUrl(POSTGRES_URL, name);
}

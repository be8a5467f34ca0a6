import { createDatabases, databaseUrl } from '../launcher/postgres';
import { testServerUrls } from './test-servers';
import { randomNamespace } from './test-shop';

/** The URL of a new, empty database, for a test that calls a service's functions directly. */
export async function createTestDatabase(): Promise<string> {
  const { POSTGRES_URL } = testServerUrls();
  const name = randomNamespace();
  await createDatabases(POSTGRES_URL, [name]);
  return databaseUrl(POSTGRES_URL, name);
}

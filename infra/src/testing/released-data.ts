import { readFileSync } from 'node:fs';
import path from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { createDatabases, databaseUrl, withPostgres } from '../launcher/postgres';

export function readPacked<Content>(file: string): Content {
  return JSON.parse(brotliDecompressSync(readFileSync(file)).toString()) as Content;
}

/** Makes the databases that a release left in this folder, under a namespace. */
export async function restoreRelease(folder: string, postgresUrl: string, namespace: string): Promise<void> {
  const dumps = readPacked<Record<string, string>>(path.join(folder, 'databases.json.br'));
  for (const [owner, dump] of Object.entries(dumps)) {
    const database = `${namespace}_${owner}`;
    await createDatabases(postgresUrl, [database]);
    await withPostgres(databaseUrl(postgresUrl, database), (client) => client.query(dump));
  }
}

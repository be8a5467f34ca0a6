import { SetupError } from '@rigshop/service-kit/config';
import { createHash } from 'node:crypto';
import { createReadStream, readFileSync } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { CONFIG_FILE } from '../launcher/config-file';
import { STAND_IN_FILES } from '../stand-ins/providers/desk';

export const MANIFEST_FILE = 'backup.json';
export const FORMAT = 1;

/** What DATA_DIR holds beside the databases. The stand-ins' files exist only in demo mode. */
export const SIDE_FILES = ['secrets.json', 'owner.json', CONFIG_FILE, ...STAND_IN_FILES];

const manifest = z.object({
  format: z.int(),
  /** All that was committed before this is in the backup. */
  startedAt: z.iso.datetime(),
  postgresMajor: z.int(),
  namespace: z.string(),
  sha256: z.record(z.string().regex(/^\w[\w.-]*$/), z.string()),
});
export type Manifest = z.infer<typeof manifest>;

export async function sha256Of(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest('hex');
}

/** The manifest of a backup whose every file is as it was written. */
export async function verifyBackup(folder: string): Promise<Manifest> {
  let read: Manifest;
  try {
    read = manifest.parse(JSON.parse(readFileSync(path.join(folder, MANIFEST_FILE), 'utf8')));
  } catch {
    throw new SetupError(`${folder} is not a backup: it has no readable ${MANIFEST_FILE}.`);
  }
  if (read.format > FORMAT)
    throw new SetupError(`${folder} was made by a newer rigshop. Restore it with that one.`);
  for (const [file, expected] of Object.entries(read.sha256)) {
    const found = await sha256Of(path.join(folder, file)).catch(() => null);
    if (found !== expected)
      throw new SetupError(
        `The backup cannot be used: ${file} is ${found ? 'damaged' : 'missing or unreadable'}.`,
      );
  }
  return read;
}

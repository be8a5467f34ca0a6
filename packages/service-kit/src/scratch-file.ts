import { randomUUID } from 'node:crypto';
import { open, unlink, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** The file loses its name at once, so nothing is left of it even when the process is killed. */
export async function withScratchFile<T>(work: (file: FileHandle) => Promise<T>): Promise<T> {
  const name = path.join(tmpdir(), `rigshop-${randomUUID()}`);
  const file = await open(name, 'wx+', 0o600);
  try {
    await unlink(name);
    return await work(file);
  } finally {
    await file.close();
  }
}

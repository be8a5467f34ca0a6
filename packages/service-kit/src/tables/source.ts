import type { FileHandle } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';

const CHUNK_BYTES = 32_768;

/** A file in memory, or one on disk, which is never held whole. */
export type Source = Buffer | FileHandle;

export async function bytesAt(source: Source, at: number, length: number): Promise<Buffer> {
  if (Buffer.isBuffer(source)) return source.subarray(at, at + length);
  const { buffer, bytesRead } = await source.read(Buffer.allocUnsafe(length), 0, length, at);
  return buffer.subarray(0, bytesRead);
}

/** Other requests get their turn between chunks. */
export async function* chunksOf(source: Source): AsyncGenerator<Buffer> {
  for (let at = 0; ; at += CHUNK_BYTES) {
    const chunk = await bytesAt(source, at, CHUNK_BYTES);
    if (chunk.length === 0) return;
    yield chunk;
    await setImmediate();
  }
}

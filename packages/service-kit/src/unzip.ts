import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry } from 'yauzl';

export class UnreadableZip extends Error {
  constructor(readonly fault: 'damaged' | 'too_large') {
    super(fault === 'damaged' ? 'The archive is cut off or damaged' : 'The archive unpacks to too much');
  }
}

interface Limits {
  maxFiles: number;
  /** Of all its files, unpacked. */
  maxBytes: number;
}

async function unpack(bytes: Buffer, { maxFiles, maxBytes }: Limits): Promise<Map<string, Buffer>> {
  const zip = await yauzl.fromBufferPromise(bytes);
  if (zip.entryCount > maxFiles) throw new UnreadableZip('too_large');
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  // yauzl stops a file that outgrows what it declared.
  if (entries.reduce((size, entry) => size + entry.uncompressedSize, 0) > maxBytes)
    throw new UnreadableZip('too_large');
  const files = new Map<string, Buffer>();
  for (const entry of entries) {
    const file = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(file) !== entry.crc32) throw new UnreadableZip('damaged');
    files.set(entry.fileName, file);
  }
  return files;
}

/** A small archive's files, by name. One past the limits is refused before anything is unpacked. */
export function unzip(bytes: Buffer, limits: Limits): Promise<Map<string, Buffer>> {
  return unpack(bytes, limits).catch((error: unknown) => {
    throw error instanceof UnreadableZip ? error : new UnreadableZip('damaged');
  });
}

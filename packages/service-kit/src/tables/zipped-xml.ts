import yauzl, { type Entry } from 'yauzl';
import { xmlParser, type XmlReader } from '../xml-parser';
import { unreadable } from './sheet';

export const MAX_UNPACKED_BYTES = 500 * 1024 * 1024;
const MAX_ENTRIES = 50_000;

/** Streams one part of the archive through a reader. A part that is not there reads as empty. */
export type ReadPart = (path: string, reader: XmlReader) => Promise<void>;

function unpacksTooLarge(): Error {
  const limit = String(MAX_UNPACKED_BYTES / 1024 / 1024);
  return unreadable('file_unpacks_too_large', `Unpacked, a workbook holds at most ${limit} MiB`, { limit });
}

/** A part's declared size is checked before it is unpacked, and yauzl stops one that outgrows what it declared. */
export async function openZippedXml(bytes: Buffer): Promise<ReadPart> {
  const zip = await yauzl.fromBufferPromise(bytes);
  if (zip.entryCount > MAX_ENTRIES) throw unpacksTooLarge();
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
  let unpacked = 0;
  return async (path, reader) => {
    const entry = entries.get(path.toLowerCase());
    if (!entry) return;
    unpacked += entry.uncompressedSize;
    if (unpacked > MAX_UNPACKED_BYTES) throw unpacksTooLarge();
    const parser = xmlParser(reader);
    const decoder = new TextDecoder();
    const stream = await zip.openReadStreamPromise(entry);
    for await (const chunk of stream as AsyncIterable<Buffer>)
      parser.write(decoder.decode(chunk, { stream: true }));
    parser.close();
  };
}

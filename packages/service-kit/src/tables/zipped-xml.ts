import yauzl, { type Entry } from 'yauzl';
import { xmlParser, type XmlReader } from '../xml-parser';
import { unreadable } from './sheet';
import type { Source } from './source';

export const MAX_UNPACKED_BYTES = 500 * 1024 * 1024;
const MAX_ENTRIES = 50_000;

/** Streams one part of the archive through a reader, pausing after each chunk. A part that is not there reads as empty. */
export type StreamPart = (path: string, reader: XmlReader) => AsyncGenerator<void>;

export async function readPart(stream: StreamPart, path: string, reader: XmlReader): Promise<void> {
  const chunks = stream(path, reader);
  while (!(await chunks.next()).done);
}

function unpacksTooLarge(): Error {
  const limit = String(MAX_UNPACKED_BYTES / 1024 / 1024);
  return unreadable('file_unpacks_too_large', `Unpacked, a workbook holds at most ${limit} MiB`, { limit });
}

/** A part's declared size is checked before it is unpacked, and yauzl stops one that outgrows what it declared. */
export async function openZippedXml(source: Source): Promise<StreamPart> {
  const zip = await (Buffer.isBuffer(source)
    ? yauzl.fromBufferPromise(source)
    : yauzl.fromFdPromise(source.fd, { autoClose: false }));
  if (zip.entryCount > MAX_ENTRIES) throw unpacksTooLarge();
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
  let unpacked = 0;
  const counted = new Set<Entry>();
  return async function* (path, reader) {
    const entry = entries.get(path.toLowerCase());
    if (!entry) return;
    if (!counted.has(entry)) unpacked += entry.uncompressedSize;
    counted.add(entry);
    if (unpacked > MAX_UNPACKED_BYTES) throw unpacksTooLarge();
    const parser = xmlParser(reader);
    const decoder = new TextDecoder();
    const stream = await zip.openReadStreamPromise(entry);
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      parser.write(decoder.decode(chunk, { stream: true }));
      yield;
    }
    parser.close();
  };
}

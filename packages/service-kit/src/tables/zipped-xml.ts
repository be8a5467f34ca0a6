import { SaxesParser } from 'saxes';
import yauzl, { type Entry } from 'yauzl';
import { unreadable } from './sheet';

export const MAX_UNPACKED_BYTES = 500 * 1024 * 1024;
const MAX_ENTRIES = 50_000;
const MAX_DEPTH = 64;

/** Names come without their prefix, which differs from one program to the next. */
export interface XmlReader {
  open?: (name: string, attributes: Record<string, string | undefined>) => void;
  /** `text` is what stands directly before the closing tag. */
  close?: (name: string, text: string) => void;
}

/** Streams one part of the archive through a reader. A part that is not there reads as empty. */
export type ReadPart = (path: string, reader: XmlReader) => Promise<void>;

function unpacksTooLarge(): Error {
  const limit = String(MAX_UNPACKED_BYTES / 1024 / 1024);
  return unreadable('file_unpacks_too_large', `Unpacked, a workbook holds at most ${limit} MiB`, { limit });
}

function parserFor({ open, close }: XmlReader): SaxesParser {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let text = '';
  let depth = 0;
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) throw new Error('Nested too deeply');
    text = '';
    open?.(local(name), attributes);
  });
  parser.on('closetag', ({ name }) => {
    depth--;
    close?.(local(name), text);
  });
  return parser;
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
    const parser = parserFor(reader);
    const decoder = new TextDecoder();
    const stream = await zip.openReadStreamPromise(entry);
    for await (const chunk of stream as AsyncIterable<Buffer>)
      parser.write(decoder.decode(chunk, { stream: true }));
    parser.close();
  };
}

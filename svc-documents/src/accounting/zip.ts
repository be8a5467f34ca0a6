import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ZipFile } from 'yazl';

export type Files = AsyncGenerator<[name: string, content: Buffer | string | AsyncIterable<string>]>;

const PACKED = /\.(pdf|zip)$/;

/** Asks for a file only when its reader has taken the one before, and for no more once the reader has left. */
export function zipOf(files: Files): Readable {
  const zip = new ZipFile();
  const archive = zip.outputStream as Readable;
  const fail = (error: Error): void => void archive.destroy(error);
  // yazl keeps every entry's callback to the end, so no callback may hold on to its own file.
  let current = Readable.from([]);
  archive.once('close', () => current.destroy());
  zip.on('error', fail);

  async function fill(): Promise<void> {
    for await (const [name, content] of files) {
      if (archive.destroyed) return;
      current = Readable.from(content, { objectMode: false });
      zip.addReadStreamLazy(name, { compress: !PACKED.test(name) }, open);
      await finished(current);
    }
    zip.end();
  }
  function open(done: (error: null, file: Readable) => void): void {
    done(null, current);
  }

  fill().catch(fail);
  return archive;
}

/** As Notepad likes it. */
export function textFile(lines: string[]): string {
  return `\ufeff${lines.join('\r\n')}\r\n`;
}

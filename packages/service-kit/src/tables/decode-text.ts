import { guessEncoding } from './guess-encoding';
import { unreadable } from './sheet';
import { bytesAt, chunksOf, type Source } from './source';

const SAMPLE_CHARACTERS = 4096;

/** Gives a file's text piece by piece, from its start, each time it is called. */
export type ReadText = () => AsyncGenerator<string>;

async function* decode(source: Source, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunksOf(source)) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

function refuseOtherThanTable(text: string): void {
  const start = text.slice(0, SAMPLE_CHARACTERS);
  const controls = start.match(/(?![\t\r\n])\p{Cc}/gu)?.length ?? 0;
  if (controls > 2 + start.length / 50 || /^\s*(%PDF-|<[?!a-z]|\[?\s*\{\s*"|\{\\rtf)/i.test(start)) {
    throw unreadable('file_not_a_table', 'This is neither a CSV file nor an Excel workbook (.xlsx)');
  }
}

function lostLetter(line: number): Error {
  return unreadable(
    'file_mixed_encoding',
    `Line ${line} has a letter that cannot be read. Type it again, and save the file as CSV UTF-8`,
    { line: String(line) },
  );
}

async function* checked(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let line = 1;
  let last: string | undefined;
  for await (const piece of pieces) {
    if (last === undefined) refuseOtherThanTable(piece);
    // The mark of a letter that was lost, here or in an earlier save.
    const lost = piece.indexOf('\ufffd');
    const isSplitBreak = last?.endsWith('\r') === true && piece.startsWith('\n');
    line +=
      ((lost < 0 ? piece : piece.slice(0, lost)).match(/\r\n?|\n/g)?.length ?? 0) - Number(isSplitBreak);
    if (lost >= 0) throw lostLetter(line);
    last = piece;
    if (piece !== '') yield piece;
  }
}

/** The text of a file that could be a table. */
export async function openText(source: Source): Promise<ReadText> {
  const { getBOMEncoding } = await import('whatwg-encoding');
  const encoding = getBOMEncoding(await bytesAt(source, 0, 3)) ?? (await guessEncoding(source));
  return () => checked(decode(source, encoding));
}

export async function decodeText(bytes: Buffer): Promise<string> {
  let text = '';
  for await (const piece of (await openText(bytes))()) text += piece;
  return text;
}

import { guessEncoding } from './guess-encoding';
import { unreadable } from './sheet';

const SAMPLE_CHARACTERS = 4096;

/** The text of a file that could be a table. */
export async function decodeText(bytes: Buffer): Promise<string> {
  const { decode } = await import('whatwg-encoding');
  const text = decode(bytes, await guessEncoding(bytes));
  const start = text.slice(0, SAMPLE_CHARACTERS);
  const controls = start.match(/(?![\t\r\n])\p{Cc}/gu)?.length ?? 0;
  if (controls > 2 + start.length / 50 || /^\s*(%PDF-|<[?!a-z]|\[?\s*\{\s*"|\{\\rtf)/i.test(start)) {
    throw unreadable('file_not_a_table', 'This is neither a CSV file nor an Excel workbook (.xlsx)');
  }
  // The mark of a letter that was lost, here or in an earlier save.
  const lost = text.indexOf('\ufffd');
  if (lost < 0) return text;
  const line = String(text.slice(0, lost).split(/\r\n?|\n/).length);
  throw unreadable(
    'file_mixed_encoding',
    `Line ${line} has a letter that cannot be read. Type it again, and save the file as CSV UTF-8`,
    { line },
  );
}

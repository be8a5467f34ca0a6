import { isUtf8 } from 'node:buffer';
import { unreadable } from './sheet';

const SAMPLE_BYTES = 4096;

/** Without a BOM, UTF-16 shows in the zero that goes with every Latin letter. */
function utf16Of(bytes: Buffer): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const mostlyZero = (parity: number): boolean =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length > sample.length / 3;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : undefined;
}

/** Two files pasted together: read as either encoding, some of the letters would come out wrong. */
function refuseMixedEncoding(bytes: Buffer): void {
  const text = bytes.toString();
  const broken = text.indexOf('\ufffd');
  if (!/^\ufeff|[a-z][ăâîșțşţ]|[ĂÂÎȘȚŞŢ][a-z]/.test(text)) return;
  const line = text.slice(0, broken).split(/\r\n?|\n/).length;
  throw unreadable(
    'file_mixed_encoding',
    `The file is UTF-8, but line ${line} is in another encoding. Save it again as CSV UTF-8`,
    { line: String(line) },
  );
}

/** UTF-8, UTF-16, or else Windows-1250, which is what Excel writes under Romanian settings. */
export function decodeText(bytes: Buffer): string {
  const encoding = utf16Of(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1250');
  const text = new TextDecoder(encoding).decode(bytes);
  const start = text.slice(0, SAMPLE_BYTES);
  const controls = start.match(/(?![\t\r\n])\p{Cc}/gu)?.length ?? 0;
  if (controls > 2 + start.length / 50 || /^\s*(%PDF-|<[?!a-z]|\[?\s*\{\s*"|\{\\rtf)/i.test(start)) {
    throw unreadable('file_not_a_table', 'This is neither a CSV file nor an Excel workbook (.xlsx)');
  }
  if (encoding === 'windows-1250') refuseMixedEncoding(bytes);
  return text;
}

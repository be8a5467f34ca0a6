const WINDOWS_1250 = new TextDecoder('windows-1250').decode(
  Uint8Array.from({ length: 256 }, (_zero, byte) => byte),
);

function toWindows1250(text: string): Buffer {
  const withCedillas = text.replace(/[șțȘȚ]/g, (letter) => 'şţŞŢ'.charAt('șțȘȚ'.indexOf(letter)));
  return Buffer.from(Array.from(withCedillas, (letter) => WINDOWS_1250.indexOf(letter)));
}

/** The ways in which Excel and Notepad save a text. */
export const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a BOM': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16, big-endian': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1250': toWindows1250,
} satisfies Record<string, (text: string) => Buffer>;

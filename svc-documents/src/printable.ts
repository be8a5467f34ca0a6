/** Control characters and the two non-characters have no shape, and XML cannot hold them at all. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\ufffe\uffff]/gu, ' ');
}

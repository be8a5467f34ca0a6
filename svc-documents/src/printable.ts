import { visible } from '@rigshop/romania/text';

/** Control characters and the two non-characters have no shape, and XML cannot hold them at all. */
export function printable(text: string): string {
  return visible(text).replace(/[^\P{Cc}\n]|[\ufffe\uffff]/gu, ' ');
}

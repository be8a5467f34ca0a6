import { words } from '@rigshop/romania/text';

/** A serial number as it is compared: people type it with or without its spaces, dashes and capitals. */
export function serialKey(serial: string | null | undefined): string {
  return words(serial ?? '').join('');
}

import { gtinFault, withoutSeparators } from '@rigshop/contracts/gtin';
import type { Warn } from './notes';

/** By the digits that a spreadsheet left, the length of the shortest code that they could be. */
const BEFORE_ZEROS_WERE_LOST: Record<number, number> = { 7: 8, 9: 12, 10: 12, 11: 12 };

/** Without what keeps a code text in a spreadsheet, as in `'0123` and `="0123"`, or what a number gains there. */
function digitsOf(cell: string): string {
  const code = withoutSeparators(cell).replace(/^'|^="|"$|[.,]00?$/g, '');
  const [, first, rest = '', power] = /^(\d)[.,](\d+)E\+?(\d+)$/i.exec(code) ?? [];
  if (first && rest.length === Number(power)) return first + rest;
  return /^\d{1,3}([.,']\d{3})+$/.test(code) ? code.replace(/\D/g, '') : code;
}

/** A cell that holds no sure barcode is a warning, and costs its row nothing else. */
export function readBarcode(cell: string, heading: string, warn: Warn): string | undefined {
  const digits = digitsOf(cell.slice(0, 60));
  if (/^0*$/.test(digits)) return undefined;
  const gtin = digits.padStart(BEFORE_ZEROS_WERE_LOST[digits.length] ?? 0, '0');
  if (gtinFault(gtin)) {
    warn(/^\d([.,]\d+)?E\+?\d+$/i.test(digits) ? 'mangled_gtin' : 'not_a_gtin', heading, cell);
    return undefined;
  }
  if (gtin !== digits) warn('gtin_zeros', cell, gtin);
  return gtin;
}

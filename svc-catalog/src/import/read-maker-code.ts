import { productFields } from '@rigshop/contracts/catalog';
import type { Warn } from './notes';

const NONE = /^([-–—0]|n\/?a|none|nu are)$/i;
/** A failed formula, or a long number that a spreadsheet has rounded. */
const SPOILT = /^#.*[!?A]$|^\d[.,]\d+E\+\d+$|^\dE\+\d+$/i;

/** Suppliers' lists are matched by it, so one that is in doubt is left out. */
export function readMakerCode(cell: string, heading: string, warn: Warn): string | undefined {
  if (NONE.test(cell)) return undefined;
  const code = productFields.makerCode.safeParse(cell.replace(/^'(?=\d)/, '')).data;
  if (code && !SPOILT.test(code)) return code;
  warn('not_a_maker_code', heading, cell);
  return undefined;
}

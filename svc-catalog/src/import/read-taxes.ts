import { MOST } from '@rigshop/contracts/plain-fields';
import { toRon } from '@rigshop/money';
import { fold } from '@rigshop/romania/text';
import { readAmount } from '@rigshop/service-kit/read-amount';
import type { Warn } from './notes';
import { readFlag, withoutStrayMarks } from './values';

const DASH = /^[-–—]$/;

/** No stamp reaches a thousand lei, so the mark in `1.500` starts decimals. What is unclear is left out. */
export function readGreenStamp(cell: string, heading: string, warn: Warn): number | undefined {
  if (DASH.test(cell)) return undefined;
  const bani = readAmount(cell.replace(/\s*\/\s*buc\.?$/i, '').replace(/^\d[.,]\d{3}(?!\d)/, '$&0'));
  if (typeof bani === 'number' && bani >= 0 && toRon(bani) <= MOST.amount) return toRon(bani);
  warn('not_a_stamp', heading, cell);
  return undefined;
}

/** Null leaves it to the shop again. */
export function readChoice(cell: string, heading: string, warn: Warn): boolean | null | undefined {
  if (DASH.test(cell)) return undefined;
  if (/^(auto|automat|automatic|implicit|default)$/.test(fold(withoutStrayMarks(cell)))) return null;
  const flag = readFlag(cell);
  if (flag === null) warn('not_a_choice', heading, cell);
  return flag ?? undefined;
}

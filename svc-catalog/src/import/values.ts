import type { ProductStatus } from '@rigshop/contracts/catalog';
import { fold } from '@rigshop/romania/text';

const YES = new Set(['1', 'da', 'd', 'yes', 'y', 'true', 'adevarat', 'x']);
const NO = new Set(['0', 'nu', 'no', 'n', 'false', 'fals']);

const STATUSES: [ProductStatus, RegExp][] = [
  ['published', /^(publicata?|published|activa?|active|la vanzare|on sale)$/],
  ['draft', /^(ciorna|draft|nepublicata?|unpublished|inactiva?|inactive|ascunsa?|hidden|privat|private)$/],
  ['archived', /^(arhivata?|archived)$/],
];

/** Without the full stop or comma that someone left around it. */
export function withoutStrayMarks(text: string): string {
  return text.replace(/^[\s,;:]+|(?<![\s.,;:!])[\s.,;:!]+$/g, '');
}

export function readFlag(cell: string): boolean | null {
  const word = fold(withoutStrayMarks(cell));
  if (YES.has(word)) return true;
  return NO.has(word) ? false : null;
}

export function readStatus(cell: string): ProductStatus | null {
  const flag = readFlag(cell);
  if (flag !== null) return flag ? 'published' : 'draft';
  return STATUSES.find(([, words]) => words.test(fold(withoutStrayMarks(cell))))?.[0] ?? null;
}

/** Under a heading that names no unit, a bare 2 is more likely years than months, so it is not guessed. */
export function readMonths(cell: string, heading: string): number | null {
  if (/^(fara( garantie)?|none)$/.test(fold(cell))) return 0;
  const [, digits, unit] =
    /^(\d{1,3})(?:[.,]0+)? ?(?:de )?(lun[ia]|months?|ani?|years?)?$/.exec(fold(cell)) ?? [];
  const months = Number(digits) * (unit && /^[ay]/.test(unit) ? 12 : 1);
  const isUnclear = !unit && months >= 1 && months <= 5 && !/luni|month/i.test(heading);
  return months <= 120 && !isUnclear ? months : null;
}

/** One to a line, as `name: value`. What is not in that form comes back with no name. */
export function readSpecifications(cell: string): [name: string, value: string][] {
  return cell
    .split(cell.includes('\n') ? '\n' : /[;|](?=[^;|:]+:)/)
    .filter((written) => written.trim() !== '')
    .map((written) => {
      const [, name = '', value = written] = /^([^:]*):(.*)$/.exec(written) ?? [];
      return [name.trim(), value.trim()];
    });
}

export function writeSpecifications(specifications: Record<string, string>): string {
  return Object.entries(specifications)
    .map(([name, value]) => `${name}: ${value}`.trim())
    .join('\n');
}

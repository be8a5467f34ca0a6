import type { Cells } from './columns';
import type { Note, Warn } from './notes';

export interface SourceRow {
  line: number;
  cells: Cells;
  /** The columns that the owner chose as specifications. */
  specifications: [name: string, value: string][];
}

/** One product as a file has it, still in words, whichever format the file is. */
export interface Entry extends SourceRow {
  /** What the exporting shop knows it by: its format, its product and its variant, each on a line. */
  key?: string;
  images: { address: string; alt: string }[];
  /** The exporting shop counts it, but the file has no figure of its own for it. */
  stockIsUnknown?: boolean;
  /** Set by a format's reader that found the row faulty. */
  fault?: Note;
}

/** Addresses may hold commas, so a comma parts two of them only before the start of another. */
export function imagesIn(cell = '', alt = ''): Entry['images'] {
  return cell
    .split(/\s*[\n|]\s*|[\s,;]+(?=https?:\/\/|\/api\/)/i)
    .filter(Boolean)
    .map((address) => ({ address, alt }));
}

export function withOptions(name: string | undefined, options: string[]): string | undefined {
  return name && options.length > 0 ? `${name} - ${options.join(', ')}` : name;
}

/** Other shops let stock fall below zero, for orders that wait. */
export function stockAtLeastZero(stock: string | undefined, warn: Warn): string | undefined {
  if (!stock?.startsWith('-')) return stock;
  warn('stock_negative', stock);
  return '0';
}

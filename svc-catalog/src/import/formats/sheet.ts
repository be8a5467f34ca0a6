import { imagesIn, type Entry, type SourceRow } from '../entry';
import type { Notes } from '../notes';

export const TOTAL = /^(sub|grand )?total( general)?\W*$/i;

/** A row is a product, but for the sum that often stands under a list. */
export function sheetEntries(rows: SourceRow[], notes: Notes): Entry[] {
  return rows.flatMap((row) => {
    const total = [row.cells.name, row.cells.sku].find((cell) => TOTAL.test(cell ?? ''));
    if (total === undefined) return [{ ...row, images: imagesIn(row.cells.images) }];
    notes.warn(row.line, 'not_a_product', total);
    return [];
  });
}

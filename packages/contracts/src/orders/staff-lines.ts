import { z } from 'zod';
import { MAX_CART_LINES } from '../catalog/holds';
import { refusingMisspelt } from '../misspelt-fields';
import { line, numeric, ronInput, rowId, text } from '../wire';
import { unitCount } from './returns';

export const MAX_FREE_LINE_NAME = 100;

export const typedLine = z.object({
  productId: rowId.optional(),
  name: line(MAX_FREE_LINE_NAME)
    .min(2)
    .optional()
    .describe('In place of `productId`: a free line, for what is not in the catalogue. It moves no stock'),
  isWork: z.boolean().optional().describe('A free line is goods, unless this says that it is work'),
  quantity: unitCount.default(1),
  price: numeric(ronInput).optional().describe("Of one unit, with VAT. By default the catalogue's"),
});

/** For a line that has more fields. */
export function asStaffLine<Line extends z.output<typeof typedLine>, Typed>(
  schema: z.ZodType<Line, Typed>,
): z.ZodType<Line, Typed> {
  return schema
    .refine(({ productId, name }) => productId !== undefined || name !== undefined, {
      path: ['productId'],
      message: 'A line has a productId, or a name and a price',
    })
    .refine(({ productId, name, price }) => productId !== undefined || !name || price !== undefined, {
      path: ['price'],
      message: 'A free line needs its price',
    });
}

/** A line as staff enter it. */
export const staffLine = asStaffLine(refusingMisspelt(typedLine));
export type StaffLine = z.infer<typeof staffLine>;

export const staffLines = z.array(staffLine).max(MAX_CART_LINES);

export const priceReason = text(300)
  .default('')
  .describe("Why a line is free or has a price of its own. Needed then, and kept in the order's history");

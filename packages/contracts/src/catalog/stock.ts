import { z } from 'zod';
import { route, routesOf } from '../route';
import { growing, idempotencyHeaders, instant, line, paging, rowId, unlessBlank } from '../wire';

const staffCause = z.enum(['delivery', 'stocktake', 'damage', 'correction']);

export const movementCause = growing(
  z.enum([
    ...staffCause.options,
    'opening',
    'import',
    'held',
    'released',
    'consumed',
    'unpacked',
    'returned',
    'received',
    'receipt_reversed',
    'sent_to_supplier',
    'back_from_supplier',
    'costed',
    'allocated',
    'reclaimed',
  ]),
);
export type MovementCause = z.infer<typeof movementCause>;

const movement = z.object({
  id: z.int(),
  productId: z.int(),
  name: z.string(),
  at: instant,
  cause: movementCause,
  stockChange: z.int(),
  reservedChange: z.int(),
  soldChange: z.int(),
  stock: z.int().nullable().describe('Free to sell afterwards'),
  orderId: z.string().nullable(),
  staffEmail: z.string().nullable(),
  note: z.string(),
});
export type Movement = z.infer<typeof movement>;

const newMovements = z
  .strictObject({
    cause: staffCause,
    note: line(200).default('').describe("Such as the supplier's invoice number"),
    lines: z
      .array(z.strictObject({ id: rowId, change: z.int().min(-1_000_000).max(1_000_000) }))
      .min(1)
      .max(200),
  })
  .refine(({ cause, lines }) => cause !== 'delivery' || lines.every(({ change }) => change > 0), {
    path: ['lines'],
    message: 'A delivery adds units',
  })
  .refine(({ cause, lines }) => cause !== 'damage' || lines.every(({ change }) => change < 0), {
    path: ['lines'],
    message: 'Damage takes units away, so its change is negative',
  });
export type NewMovements = z.infer<typeof newMovements>;

const movementQuery = paging.extend({
  productId: unlessBlank(rowId.optional()),
  cause: unlessBlank(movementCause.optional()),
});
export type MovementQuery = z.infer<typeof movementQuery>;

export const stockRoutes = routesOf('catalog', ['products'], {
  list: route('GET /api/admin/stock-movements', {
    permission: 'catalog.read',
    summary: 'List the movements of stock, latest first',
    query: movementQuery,
    reply: z.array(movement),
  }),
  record: route('POST /api/admin/stock-movements', {
    permission: 'stock.move',
    summary: 'Record a delivery or another difference in stock, all lines or none',
    headers: idempotencyHeaders,
    body: newMovements,
  }),
});

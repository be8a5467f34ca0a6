import { z } from 'zod';
import { growing } from '../wire';

export const unitState = growing(
  z.enum([
    'on_shelf',
    'reserved',
    'sold',
    'faulty',
    'in_workshop',
    'at_supplier',
    'sent_back',
    'written_off',
    'removed',
  ]),
).describe(
  '`reserved` is on the shelf, and recorded on an order. `in_workshop` is what a supplier sent for the buyer of a job. `sent_back` stays with the supplier, and `removed` was recorded by mistake',
);
export type UnitState = z.infer<typeof unitState>;

export const unitCause = growing(
  z.enum([
    'received',
    'receipt_reversed',
    'credit_note',
    'scanned',
    'order',
    'supplier_claim',
    'stocktake',
    'staff',
  ]),
);
export type UnitCause = z.infer<typeof unitCause>;

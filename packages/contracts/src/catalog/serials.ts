import { z } from 'zod';
import { route, routesOf } from '../route';
import { growing, instant, line, paging, rowId } from '../wire';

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

export const typedSerial = line(60).min(1);

export const namedSupplier = z.object({ id: z.int(), name: z.string() });

const unit = z.object({
  id: z.int(),
  serial: z.string(),
  productId: z.int(),
  name: z.string(),
  state: unitState,
  since: instant,
  orderId: z.string().nullable().describe('The order or job that has it, or that it came back from'),
  receipt: z
    .object({
      id: z.int(),
      number: z.string(),
      receivedAt: instant,
      invoiceNumber: z.string().nullable(),
      supplier: namedSupplier,
    })
    .nullable()
    .describe('Null when its serial was not recorded as it arrived'),
});
export type UnitView = z.infer<typeof unit>;

const unitEntry = z.object({
  at: instant,
  state: unitState,
  cause: unitCause,
  orderId: z.string().nullable(),
  claimId: z.int().nullable(),
  note: z.string(),
});

const unitRecord = unit.extend({ history: z.array(unitEntry).describe('The latest 100, latest first') });
export type UnitRecord = z.infer<typeof unitRecord>;

const shelfCount = z.object({
  units: z.int().nullable().describe('On the shelf, free or reserved. Null when stock is not tracked'),
  serials: z.int().describe('Of units on the shelf'),
});
export type ShelfCount = z.infer<typeof shelfCount>;

const scannedUnits = z.strictObject({ productId: rowId, serials: z.array(typedSerial).min(1).max(999) });
export type ScannedUnits = z.infer<typeof scannedUnits>;

const writeOff = z.strictObject({
  fromStock: z.boolean().describe('False when a damage, a correction or a count has taken it off the stock'),
  note: line(200).default(''),
});
export type WriteOff = z.infer<typeof writeOff>;

const serialQuestion = z.object({
  orderId: z.string(),
  productIds: z.array(rowId).max(200),
  serials: z.array(z.string()).max(10_000),
});
export type SerialQuestion = z.infer<typeof serialQuestion>;

const serialFacts = z.object({
  needSerials: z.array(z.int()).describe('Those of the products that require serials'),
  units: z.array(
    unit.pick({ serial: true, productId: true, state: true, orderId: true }).extend({
      productName: z.string(),
      wasShelved: z.boolean().describe('False when it is known only from an order'),
      takenOverFrom: z.array(z.string()).describe('Orders that it came back from, and has left behind since'),
    }),
  ),
  sentToSuppliers: z
    .array(z.object({ line: z.int(), quantity: z.int() }))
    .describe("The order's returned units that went to a supplier, and so cannot be restocked from it"),
  replacement: z
    .object({ serial: z.string().nullable() })
    .nullable()
    .describe("What a supplier sent in place of this job's device"),
});
export type SerialFacts = z.infer<typeof serialFacts>;

const unitParams = z.object({ id: rowId });
const ofProduct = z.object({ productId: rowId });

export const unitRoutes = routesOf('catalog', ['products'], {
  list: route('GET /api/admin/units', {
    permission: 'catalog.read',
    summary: "List a product's serials that are in the shop, oldest first",
    query: paging.extend(ofProduct.shape),
    reply: z.array(unit),
  }),
  count: route('GET /api/admin/units/count', {
    permission: 'catalog.read',
    summary: "Count a product's units on the shelf, and their serials",
    query: ofProduct,
    reply: shelfCount,
  }),
  find: route('GET /api/admin/units/lookup', {
    permission: 'jobs.manage',
    summary: 'Where a serial is and where it came from. Case, spaces and dashes do not matter',
    query: z.object({ serial: typedSerial }),
    reply: z.object({ unit: unitRecord.nullable() }),
  }),
  scan: route('POST /api/admin/units', {
    permission: 'stock.move',
    summary: 'Record the serials of units that are in stock already. One that is on the shelf is skipped',
    body: scannedUnits,
    reply: z.object({ added: z.int() }),
  }),
  correct: route('PATCH /api/admin/units/:id', {
    permission: 'stock.move',
    summary: 'Correct the serial of a unit on the shelf',
    params: unitParams,
    body: z.strictObject({ serial: typedSerial }),
    reply: z.object({ serial: z.string() }),
  }),
  writeOff: route('POST /api/admin/units/:id/write-off', {
    permission: 'stock.move',
    summary: 'Write off a unit that is on the shelf, or faulty',
    params: unitParams,
    body: writeOff,
  }),
  facts: route('POST /internal/serial-facts', {
    access: 'service',
    summary: 'What an order must know before it gives out serials or restocks. It changes nothing',
    body: serialQuestion,
    reply: serialFacts,
  }),
});

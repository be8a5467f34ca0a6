import { z } from 'zod';
import { staffMember } from '../gateway';
import { restricted, route, routesOf } from '../route';
import {
  day,
  idempotencyHeaders,
  instant,
  language,
  line,
  nearDay,
  paging,
  ron,
  ronInput,
  rowId,
  text,
  unlessBlank,
} from '../wire';
import { namedSupplier, typedSerial } from './serials';

export const supplierClaimState = z.enum([
  'to_send',
  'sent',
  'replaced',
  'repaired',
  'credited',
  'refused',
  'cancelled',
]);
export type SupplierClaimState = z.infer<typeof supplierClaimState>;

const supplierClaimStep = supplierClaimState.exclude(['to_send']);
export type SupplierClaimStep = z.infer<typeof supplierClaimStep>;

export const supplierClaim = z.object({
  id: z.int(),
  number: z.string(),
  state: supplierClaimState,
  steps: z.array(supplierClaimStep).describe('Those that can follow'),
  productId: z.int(),
  name: z.string(),
  sku: z.string().nullable(),
  serial: z.string().nullable(),
  newSerial: z.string().nullable(),
  source: z.enum(['shelf', 'return', 'job']),
  orderId: z.string().nullable().describe('The order that sold it'),
  line: z.int().nullable(),
  jobId: z.string().nullable(),
  isBuyers: z.boolean().describe("It is still the buyer's, so what comes back goes to the job"),
  supplier: namedSupplier.extend({ cui: z.string().nullable(), language }).nullable(),
  invoiceNumber: z.string(),
  fault: z.string(),
  rmaNumber: z.string().describe("The supplier's own number for it"),
  awb: z.string(),
  openedAt: instant,
  sentOn: day.nullable(),
  dueOn: day.nullable(),
  closedOn: day.nullable(),
  daysAway: z.int().nullable(),
  isOverdue: z.boolean(),
  note: z.string().describe('On how it ended'),
});
export type SupplierClaim = z.infer<typeof supplierClaim>;

export const faultReport = z.strictObject({ fault: text(1000).min(1) });

const newSupplierClaim = faultReport
  .extend({ serial: unlessBlank(typedSerial.optional()), productId: rowId.optional() })
  .refine(({ serial, productId }) => serial !== undefined || productId !== undefined, {
    path: ['serial'],
    message: 'Give a serial number or a product',
  });
export type NewSupplierClaim = z.infer<typeof newSupplierClaim>;

const soldUnitClaim = faultReport.extend({
  productId: rowId,
  serial: z.string().nullable(),
  orderId: z.string(),
  line: z.int(),
  jobId: z.string().nullable(),
  isBuyers: z.boolean(),
  restockable: z
    .int()
    .nullable()
    .describe("How many of the line's units could be restocked, when this is one of them"),
  staff: staffMember,
  key: z.string().optional(),
});
export type SoldUnitClaim = z.infer<typeof soldUnitClaim>;

const shipping = z
  .strictObject({
    supplierId: rowId,
    invoiceNumber: line(200),
    rmaNumber: line(60),
    awb: line(60),
    sentOn: nearDay,
    dueOn: nearDay.describe('By default 15 days after it was sent'),
  })
  .partial();

const supplierClaimEdit = shipping.extend(faultReport.partial().shape);
export type SupplierClaimEdit = z.infer<typeof supplierClaimEdit>;

const supplierClaimChange = shipping.extend({
  state: supplierClaimStep,
  newSerial: unlessBlank(typedSerial.optional()).describe('Of a replacement'),
  isSound: z.boolean().default(false).describe('A refused unit has no fault after all, and goes on sale'),
  note: line(200).default(''),
});
export type SupplierClaimChange = z.infer<typeof supplierClaimChange>;

const supplierClaimQuery = paging.extend({
  state: unlessBlank(z.enum([...supplierClaimState.options, 'open', 'overdue']).optional()),
  search: text(200)
    .optional()
    .describe("Its number, a serial, an RMA number, an AWB, a product's or a supplier's name"),
  orderId: unlessBlank(line(20).optional()).describe('An order or a job'),
});
export type SupplierClaimQuery = z.infer<typeof supplierClaimQuery>;

export const supplierClaimParams = z.object({ id: rowId });
const one = { params: supplierClaimParams, reply: supplierClaim } as const;
const credit = {
  permission: 'buying.manage',
  params: supplierClaimParams,
  reply: z.object({ amount: restricted('buying.manage', ron.nullable()) }),
} as const;

export const supplierClaimRoutes = routesOf('catalog', ['products'], {
  list: route('GET /api/admin/supplier-claims', {
    permission: 'jobs.manage',
    summary: 'List warranty claims with suppliers: the open ones first, by their deadline',
    query: supplierClaimQuery,
    reply: z.array(supplierClaim),
  }),
  read: route('GET /api/admin/supplier-claims/:id', {
    ...one,
    permission: 'jobs.manage',
    summary: 'Read a warranty claim with a supplier',
  }),
  open: route('POST /api/admin/supplier-claims', {
    permission: 'stock.move',
    summary: 'Take a faulty unit off the shelf, to send it to its supplier',
    headers: idempotencyHeaders,
    body: newSupplierClaim,
    status: 201,
    reply: supplierClaim,
  }),
  edit: route('PATCH /api/admin/supplier-claims/:id', {
    ...one,
    permission: 'stock.move',
    summary: "Correct a claim's supplier, numbers, dates or fault",
    body: supplierClaimEdit,
  }),
  advance: route('POST /api/admin/supplier-claims/:id/steps', {
    ...one,
    permission: 'stock.move',
    summary: "Take one of a claim's next steps. What comes back goes on sale, or to its job",
    body: supplierClaimChange,
  }),
  readCredit: route('GET /api/admin/supplier-claims/:id/credit', {
    ...credit,
    summary: 'What the supplier credited, net of VAT',
  }),
  setCredit: route('PUT /api/admin/supplier-claims/:id/credit', {
    ...credit,
    summary: 'Record what the supplier credited, net of VAT',
    body: z.strictObject({ amount: ronInput }),
  }),
  openForSold: route('POST /internal/supplier-claims', {
    access: 'service',
    summary: 'Open a claim for a unit that was sold, while its order is locked',
    body: soldUnitClaim,
    reply: supplierClaim,
  }),
  readForNote: route('GET /internal/supplier-claims/:id', {
    ...one,
    access: 'service',
    summary: 'Read a claim, to print its note',
  }),
});

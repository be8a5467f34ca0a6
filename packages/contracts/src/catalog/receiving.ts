import { z } from 'zod';
import { restricted, route, routesOf } from '../route';
import {
  day,
  growing,
  idempotencyHeaders,
  instant,
  line,
  numeric,
  paging,
  ron,
  rowId,
  unlessBlank,
} from '../wire';
import { settings } from './settings';

export const MAX_RECEIPT_LINES = 500;

const units = numeric(z.int().min(0).max(1_000_000));
const unitCost = numeric(z.number().min(0).max(10_000_000)).describe('Net of VAT');
export const exchangeRate = z.number().min(0.0001).max(100).describe('Lei for one unit of the currency');
export const scannedSerials = z.array(line(60).min(1)).max(5000).default([]);

/** What the owner says of the costs that they type. */
const costTerms = z.strictObject({
  exchangeRate: exchangeRate.optional().describe('With it, `unitCost` and `charges` are in that currency'),
  charges: numeric(z.number().min(-10_000_000).max(10_000_000))
    .optional()
    .describe('Freight and green stamp, less discounts, net of VAT. It is spread over the lines by value'),
  vatPercent: z
    .number()
    .min(0)
    .max(100)
    .optional()
    .describe('Added to the cost in a shop that pays no VAT. By default, the standard rate'),
});
export type CostTerms = z.infer<typeof costTerms>;

const newReceiptLine = z
  .strictObject({
    productId: rowId,
    quantity: units.describe('As counted'),
    onPaper: units.optional().describe("What the supplier's delivery note says, if that differs"),
    unitCost: unitCost
      .optional()
      .describe(
        "Net of VAT, and the owner's to give. An invoice's cost wins over it, and it over a purchase order's",
      ),
    serials: scannedSerials,
  })
  .refine(({ quantity, onPaper }) => quantity > 0 || !!onPaper, {
    path: ['quantity'],
    message: 'A line needs at least one unit',
  });

const newReceipt = costTerms
  .extend({
    supplierId: rowId.optional().describe('Needed unless an invoice or a purchase order is named'),
    invoiceId: z
      .uuid()
      .nullable()
      .optional()
      .describe(
        'Left out, it is the open invoice with this `documentNumber`, or, for goods with no cost, the only one that awaits them all',
      ),
    purchaseOrderId: rowId
      .optional()
      .describe("Left out, the goods count on the supplier's open orders, oldest first"),
    documentNumber: line(200).optional().describe("Of the supplier's invoice or delivery note"),
    note: line(300).default('').describe('Printed on the NIR, which clerks read'),
    isLast: z.boolean().default(false).describe('No more will come, so what the invoice has left is missing'),
    acceptsExcess: z
      .boolean()
      .default(false)
      .describe('More came than the invoice has left, or of what the purchase order has had in full'),
    lines: z.array(newReceiptLine).min(1).max(MAX_RECEIPT_LINES),
  })
  .refine(({ lines }) => lines.some(({ quantity }) => quantity > 0), {
    path: ['lines'],
    message: 'A receipt needs at least one unit',
  });
export type NewReceipt = z.infer<typeof newReceipt>;

export const listedReceipt = z.object({
  id: z.int(),
  number: z.string(),
  supplierId: z.int(),
  supplierName: z.string(),
  documentNumber: z.string().nullable(),
  receivedAt: instant,
  staffEmail: z.string().nullable(),
  units: z.int(),
  awaitsCosts: z.boolean(),
  hasDifferences: z.boolean().describe('The count differs from the paper'),
  reversalNumber: z.string().nullable(),
});
export type ListedReceipt = z.infer<typeof listedReceipt>;

/** With no amounts. */
export const goodsReceipt = listedReceipt.extend({
  note: z.string(),
  isPartial: z.boolean().describe('Its invoice still awaited more'),
  lines: z.array(
    z.object({
      id: z.int(),
      productId: z.int(),
      name: z.string(),
      sku: z.string().nullable(),
      onPaper: z.int(),
      quantity: z.int(),
      serials: z.array(z.string()),
      isInvoiced: z.boolean(),
    }),
  ),
  invoices: z.array(z.object({ id: z.uuid(), number: z.string() })),
  purchaseOrders: z.array(z.object({ id: z.int(), number: z.string() })),
  served: z
    .array(z.object({ orderId: z.string(), productId: z.int(), units: z.int() }))
    .describe('Orders and repairs that waited for these goods, and got them'),
  reversal: z.object({ at: instant, reason: z.string(), staffEmail: z.string() }).nullable(),
});
export type GoodsReceipt = z.infer<typeof goodsReceipt>;

const cost = restricted('costs.read', ron.nullable()).describe('RON. Null while unknown');
const costCause = growing(z.enum(['owner', 'invoice', 'credit']));
export type CostCause = z.infer<typeof costCause>;

export const receiptCosts = z.object({
  includesVat: z.boolean().describe('The shop paid no VAT, so that is part of the cost'),
  total: cost,
  lines: z.array(z.object({ id: z.int(), cost, firstCost: cost.describe('As it was when the goods came') })),
  changes: z.array(
    z.object({
      lineId: z.int(),
      at: instant,
      cause: costCause,
      reference: z.string().nullable().describe("The number of the supplier's document"),
      staffEmail: z.string().nullable(),
      cost,
    }),
  ),
});
export type ReceiptCosts = z.infer<typeof receiptCosts>;

const givenCosts = costTerms.extend({
  lines: z
    .array(z.strictObject({ id: rowId, unitCost }))
    .min(1)
    .max(MAX_RECEIPT_LINES),
});
export type GivenCosts = z.infer<typeof givenCosts>;

/** What its NIR says of both parties, as they were when the goods came. */
const receiptHeading = z.object({
  company: settings.shape.company,
  supplier: z.object({ name: z.string(), cui: z.string().nullable() }),
  document: z.object({ number: z.string(), issuedOn: day.nullable() }).nullable(),
});
export type ReceiptHeading = z.infer<typeof receiptHeading>;

const receiptQuery = paging.extend({
  search: unlessBlank(line(200).optional()).describe("Its number, the supplier, or the supplier's document"),
  supplierId: unlessBlank(rowId.optional()),
  show: unlessBlank(z.enum(['uncosted', 'differences', 'reversed']).optional()),
});
export type ReceiptQuery = z.infer<typeof receiptQuery>;

export const receivedProduct = z.object({
  productId: z.int(),
  name: z.string(),
  sku: z.string().nullable(),
  gtin: z.string().nullable(),
  needsSerial: z.boolean(),
});
export type ReceivedProduct = z.infer<typeof receivedProduct>;

const scannedCode = z.object({
  products: z.array(receivedProduct).describe('Up to two that have it as their barcode or as a code'),
  isSerial: z.boolean().describe('It is the serial of a unit that the shop has, or has sold'),
});
export type ScannedCode = z.infer<typeof scannedCode>;

const params = z.object({ id: rowId });

export const goodsReceiptRoutes = routesOf('catalog', ['buying'], {
  create: route('POST /api/admin/goods-receipts', {
    permission: 'stock.move',
    summary: 'Receive goods from a supplier, and put them on sale',
    topics: ['buying', 'products'],
    headers: idempotencyHeaders,
    body: newReceipt,
    status: 201,
    reply: goodsReceipt,
  }),
  lookUp: route('GET /api/admin/scanned-codes', {
    permission: 'stock.move',
    summary: 'Say what a code on a delivered box is',
    query: z.object({ code: line(200).min(1), supplierId: unlessBlank(rowId.optional()) }),
    reply: scannedCode,
  }),
  list: route('GET /api/admin/goods-receipts', {
    permission: 'documents.read',
    summary: 'List goods receipts, latest first',
    query: receiptQuery,
    reply: z.array(listedReceipt),
  }),
  read: route('GET /api/admin/goods-receipts/:id', {
    permission: 'documents.read',
    summary: 'Read a goods receipt, with no amounts',
    params,
    reply: goodsReceipt,
  }),
  readCosts: route('GET /api/admin/goods-receipts/:id/costs', {
    permission: 'costs.read',
    summary: "Read what a receipt's goods cost, and each later change",
    params,
    reply: receiptCosts,
  }),
  setCosts: route('PUT /api/admin/goods-receipts/:id/costs', {
    permission: 'buying.manage',
    summary: 'Say what goods with no invoice cost. Sales made since get that cost too',
    topics: ['buying', 'products'],
    params,
    body: givenCosts,
    reply: receiptCosts,
  }),
  reverse: route('POST /api/admin/goods-receipts/:id/reversal', {
    permission: 'stock.move',
    summary: 'Reverse a mistaken receipt, while its units are on the shelf',
    topics: ['buying', 'products'],
    params,
    body: z.strictObject({ reason: line(300).min(1) }),
    status: 201,
    reply: goodsReceipt,
  }),
  readForPrint: route('GET /internal/goods-receipts/:id', {
    access: 'service',
    summary: 'Read all that a NIR prints',
    params,
    reply: z.object({ heading: receiptHeading, receipt: goodsReceipt, costs: receiptCosts }),
  }),
});

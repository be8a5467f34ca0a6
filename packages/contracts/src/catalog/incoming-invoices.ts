import { z } from 'zod';
import { restricted, route, routesOf } from '../route';
import { day, growing, line, numeric, paging, rowId, unlessBlank } from '../wire';
import { exchangeRate, listedReceipt, MAX_RECEIPT_LINES, receivedProduct, scannedSerials } from './receiving';

const productMatch = z.strictObject({
  kind: z.literal('product'),
  productId: rowId,
  packSize: z.int().min(1).max(100_000).default(1).describe("The shop's units in one of the invoice's"),
});
const otherKind = z
  .enum(['charge', 'green_stamp', 'not_stock'])
  .describe('A `charge`, such as freight or a discount, and the green stamp go into the cost of the goods');

const lineMatch = z.discriminatedUnion('kind', [productMatch, z.strictObject({ kind: otherKind })]);
export type LineMatch = z.infer<typeof lineMatch>;

const matchedBy = growing(z.enum(['staff', 'memory', 'supplier_code', 'gtin', 'sku', 'maker_code', 'empty']));
export type MatchedBy = z.infer<typeof matchedBy>;

const creditOutcome = z
  .enum(['returned', 'reduction', 'none'])
  .describe('`returned` goods leave the stock, a `reduction` lowers their cost, and `none` changes neither');
export type CreditOutcome = z.infer<typeof creditOutcome>;

const invoiceState = z
  .enum(['open', 'done', 'set_aside', 'earlier'])
  .describe('An `earlier` one was over two weeks old when it came here. It can be received, and is no task');

export const listedIncomingInvoice = z.object({
  id: z.uuid(),
  number: z.string(),
  issuedOn: day,
  supplierName: z.string(),
  state: invoiceState,
  awaitsGoods: z.boolean(),
  awaitsCredits: z.boolean().describe('It has negative lines that the owner has not settled'),
});
export type ListedIncomingInvoice = z.infer<typeof listedIncomingInvoice>;

const incomingLine = z.object({
  line: z.int().describe('Its place on the invoice, from 1'),
  name: z.string(),
  supplierCode: z.string().nullable(),
  gtin: z.string().nullable(),
  quantity: z.number().nullable().describe('Null for a line that is not goods'),
  unit: z.string().nullable(),
  kind: z.enum(['product', ...otherKind.options]).nullable(),
  matchedBy: matchedBy.nullable(),
  productId: z.int().nullable(),
  packSize: z.int(),
  packOf: receivedProduct
    .nullable()
    .describe('The product of a line that stays unmatched until its pack size is given'),
  isCredit: z.boolean(),
  needsSettling: z.boolean(),
  outcome: creditOutcome.nullable(),
});
export type IncomingLine = z.infer<typeof incomingLine>;

/** With no amounts. Only the owner is sent its negative lines. */
export const incomingInvoice = listedIncomingInvoice.extend({
  documentId: z.uuid().describe('Its id among the received invoices'),
  supplierId: z.int().nullable().describe('Null until its first receipt, for a new supplier'),
  currency: z.string(),
  needsRate: z.boolean(),
  isClosed: z.boolean().describe('No more of its goods will come'),
  wasResent: z.boolean().describe('A copy with other lines came after this one had been used'),
  corrects: z.array(z.string()),
  lines: z.array(incomingLine),
  products: z.array(receivedProduct.extend({ invoiced: z.int(), received: z.int() })),
  receipts: z.array(listedReceipt),
  linkable: z.array(listedReceipt).describe("The supplier's latest receipts of these goods with no invoice"),
});
export type IncomingInvoice = z.infer<typeof incomingInvoice>;

const incomingAmounts = z.object({
  exchangeRate: z.number().nullable(),
  lines: z.array(
    z.object({
      line: z.int(),
      amount: restricted('buying.manage', z.number()).describe("Net, in the invoice's currency"),
    }),
  ),
});
export type IncomingAmounts = z.infer<typeof incomingAmounts>;

const invoiceChange = z.strictObject({
  state: z
    .enum(['open', 'closed', 'set_aside'])
    .optional()
    .describe('`closed` awaits no more goods, and `set_aside` is not for goods'),
  always: z.boolean().default(false).describe("With `set_aside`: so are this supplier's others, from now on"),
  exchangeRate: exchangeRate.optional(),
});
export type InvoiceChange = z.infer<typeof invoiceChange>;

const settlement = z.strictObject({
  receiptId: rowId
    .optional()
    .describe('Of the goods that it is about. By default, those of the invoice that it corrects'),
  lines: z
    .array(z.strictObject({ line: z.int().min(1), outcome: creditOutcome, serials: scannedSerials }))
    .min(1)
    .max(MAX_RECEIPT_LINES),
});
export type CreditSettlement = z.infer<typeof settlement>;

const incomingQuery = paging.extend({
  search: unlessBlank(line(200).optional()).describe('Its number or its supplier'),
  state: unlessBlank(invoiceState.default('open')),
});
export type IncomingQuery = z.infer<typeof incomingQuery>;

const receivingTasks = z.object({ invoices: z.int(), credits: z.int(), uncosted: z.int() });
export type ReceivingTasks = z.infer<typeof receivingTasks>;

const params = z.object({ id: z.uuid().describe('Of any of its copies among the received invoices') });
const movesCosts = { topics: ['buying', 'products'], params, reply: incomingInvoice } as const;

export const incomingInvoiceRoutes = routesOf('catalog', ['buying'], {
  tasks: route('GET /api/admin/receiving-tasks', {
    permission: 'stock.move',
    summary: 'Count the invoices that await goods or settling, and the receipts that await costs',
    reply: receivingTasks,
  }),
  list: route('GET /api/admin/incoming-invoices', {
    permission: 'stock.move',
    summary: "List suppliers' invoices by how far their goods are received, latest first",
    query: incomingQuery,
    reply: z.array(listedIncomingInvoice),
  }),
  read: route('GET /api/admin/incoming-invoices/:id', {
    permission: 'stock.move',
    summary: "Read a supplier's invoice as goods to receive, with no amounts",
    params,
    reply: incomingInvoice,
  }),
  readAmounts: route('GET /api/admin/incoming-invoices/:id/amounts', {
    permission: 'buying.manage',
    summary: 'Read the amounts of its lines',
    params,
    reply: incomingAmounts,
  }),
  change: route('PATCH /api/admin/incoming-invoices/:id', {
    ...movesCosts,
    permission: 'buying.manage',
    summary: 'Close it, set it aside, reopen it, or give its exchange rate',
    body: invoiceChange,
  }),
  match: route('PUT /api/admin/incoming-invoices/:id/lines/:line', {
    ...movesCosts,
    permission: 'stock.move',
    summary: "Say what a line is. That is remembered for the supplier's next invoices",
    params: params.extend({ line: numeric(z.int().min(1)) }),
    body: lineMatch,
  }),
  link: route('POST /api/admin/incoming-invoices/:id/receipts', {
    ...movesCosts,
    permission: 'stock.move',
    summary: 'Give its costs to goods that came before it. No stock moves',
    body: z.strictObject({ receiptId: rowId, acceptsExcess: z.boolean().default(false) }),
  }),
  settle: route('POST /api/admin/incoming-invoices/:id/credits', {
    ...movesCosts,
    permission: 'buying.manage',
    summary: 'Settle its negative lines, each once',
    body: settlement,
  }),
});

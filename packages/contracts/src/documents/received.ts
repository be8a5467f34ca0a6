import { z } from 'zod';
import { event } from '../event';
import { restricted, route, routesOf } from '../route';
import {
  day,
  growing,
  instant,
  language,
  line,
  monthParams,
  numeric,
  paging,
  ron,
  unlessBlank,
} from '../wire';
import { anafService } from './anaf';
import { supplierInvoice } from './supplier-invoice';

export const receivedFault = growing(
  z.enum([
    'no_answer',
    'damaged',
    'too_large',
    'xml_malformed',
    'xml_has_entities',
    'not_an_invoice',
    'invoice_incomplete',
    'unknown_form',
  ]),
);
export type ReceivedFault = z.infer<typeof receivedFault>;

const received = z.object({
  id: z.uuid(),
  uploadIndex: z.string().describe("ANAF's number for it. Empty for one that was uploaded"),
  receivedAt: instant.describe('When it reached ANAF'),
  senderCui: z.string().nullable(),
  state: z
    .enum(['waiting', 'read', 'unreadable', 'expired'])
    .describe('An `unreadable` one is archived too. ANAF no longer gives an `expired` one'),
  fault: receivedFault.nullable().describe('What kept it from being downloaded or read'),
  isNew: z.boolean(),
  isTrial: z.boolean().describe("It came from ANAF's test service, and is no part of the books"),
  isUploaded: z.boolean().describe("The owner uploaded it. ANAF's copy takes its place if one comes"),
});
export type Received = z.infer<typeof received>;

export const listedInvoice = received.extend({
  invoice: supplierInvoice
    .pick({ kind: true, number: true, issuedOn: true, dueOn: true, currency: true, total: true })
    .extend({ supplier: z.string() })
    .nullable(),
});
export type ListedInvoice = z.infer<typeof listedInvoice>;

export const receivedInvoice = received.extend({
  invoice: supplierInvoice
    .omit({ ron: true })
    .extend({ inRon: z.object({ exchangeRate: z.number(), vat: ron, total: ron }).nullable() })
    .nullable(),
  isSelfBilled: z.boolean().describe("A buyer wrote it in the company's name, so it is no purchase"),
  repeats: z.uuid().nullable().describe('An earlier one with its supplier, number and day'),
});
export type ReceivedInvoice = z.infer<typeof receivedInvoice>;

export const buyerMessage = received.extend({
  text: z.string().nullable(),
  aboutIndex: z.string().nullable().describe('The upload index of the invoice that it answers'),
  sale: z.object({ orderId: z.string(), number: z.string(), buyer: z.string() }).nullable(),
  purchase: z
    .object({ id: z.uuid(), number: z.string() })
    .nullable()
    .describe('For a message that the company itself sent to a supplier, in SPV'),
});
export type BuyerMessage = z.infer<typeof buyerMessage>;

export const receivedStatus = z.object({
  service: anafService.nullable().describe('Null while ANAF is not connected, or the company has no CUI'),
  checkedAt: instant.nullable().describe('When ANAF last gave its list'),
  isFailing: z.boolean(),
  gap: z
    .object({ from: day, to: day })
    .nullable()
    .describe('Days that were never listed, because ANAF was not reached for over 60'),
  newInvoices: z.int(),
  newMessages: z.int(),
});
export type ReceivedStatus = z.infer<typeof receivedStatus>;

const receivedQuery = paging.extend({
  search: unlessBlank(line(200).optional()).describe('Words, a number, a CUI, an item or its code'),
  month: unlessBlank(monthParams.shape.month.optional()),
  show: unlessBlank(z.enum(['new', 'problems', 'former']).optional()).describe(
    '`former` are those of another CUI, or of the test service when it is no longer in use',
  ),
});
export type ReceivedQuery = z.infer<typeof receivedQuery>;

const seen = z.object({
  kind: z.enum(['invoice', 'message']),
  id: z.uuid().optional().describe('Without it, all of that kind'),
});
export type Seen = z.infer<typeof seen>;

export const uploadedInvoice = z.object({
  id: z.uuid().nullable().describe('The `invoiceId` of its goods receipts. Null in a dry run'),
  isKnown: z.boolean().describe('The shop had it already, so nothing was added. False in a dry run'),
  number: z.string(),
  issuedOn: day,
  supplier: z.string(),
  currency: z.string().describe('Of the amounts here: RON, unless it is a foreign one that gives no rate'),
  total: restricted('costs.read', ron).describe('With VAT'),
  lines: z.array(
    z.object({
      name: z.string(),
      quantity: z.number(),
      unitCost: restricted('costs.read', z.number().nullable()).describe(
        "Net of VAT, with its share of the invoice's allowances and charges",
      ),
    }),
  ),
});
export type UploadedInvoice = z.infer<typeof uploadedInvoice>;

// Strict, because a misspelt `dryRun` would put the invoice in the books.
const uploadOptions = z.strictObject({
  lang: language.optional(),
  dryRun: z
    .preprocess((given) => (given === '' ? 'true' : given), z.stringbool().default(false))
    .describe('Reads it, whoever it is addressed to, and stores nothing'),
});

const params = z.object({ id: z.uuid() });
const read = { permission: 'accounting.read' } as const;
const change = { permission: 'accounting.manage' } as const;

export const receivedRoutes = routesOf('documents', ['received'], {
  status: route('GET /api/admin/received', {
    ...read,
    summary: 'Say when ANAF was last asked for received documents, and how many are new',
    reply: receivedStatus,
  }),
  listInvoices: route('GET /api/admin/received/invoices', {
    ...read,
    summary: "List suppliers' invoices, newest first",
    query: receivedQuery,
    reply: z.array(listedInvoice),
  }),
  readInvoice: route('GET /api/admin/received/invoices/:id', {
    ...read,
    summary: "Read a supplier's invoice",
    params,
    reply: receivedInvoice,
  }),
  listMessages: route('GET /api/admin/received/messages', {
    ...read,
    summary: "List buyers' messages in e-Factura, newest first",
    query: receivedQuery,
    reply: z.array(buyerMessage),
  }),
  downloadZip: route('GET /api/admin/received/files/:id/zip', {
    ...read,
    summary: 'Download a received invoice or message as ANAF sealed it',
    params,
    produces: 'application/zip',
  }),
  downloadXml: route('GET /api/admin/received/files/:id/xml', {
    ...read,
    summary: 'Download the XML inside that ZIP',
    params,
    produces: 'application/xml',
  }),
  downloadAttachment: route('GET /api/admin/received/files/:id/attachments/:position', {
    ...read,
    summary: "Download one of an invoice's attachments, counted from 1",
    params: params.extend({ position: numeric(z.int().min(1)) }),
    produces: 'application/octet-stream',
  }),
  upload: route('POST /api/admin/supplier-invoices', {
    permission: 'buying.manage',
    summary: "Add a supplier's invoice from its UBL XML or ANAF's ZIP, unless the shop has it",
    topics: ['received', 'buying'],
    maxFileBytes: 16 * 1024 * 1024,
    query: uploadOptions,
    reply: uploadedInvoice,
  }),
  announce: route('POST /api/admin/received/invoices/:id/announcements', {
    permission: 'buying.manage',
    summary: 'Publish its event again, so that the goods of an old invoice can be received',
    topics: ['buying'],
    params,
  }),
  check: route('POST /api/admin/received/checks', {
    ...change,
    summary: 'Have ANAF asked now, unless it was within the last minute',
  }),
  markSeen: route('POST /api/admin/received/seen', {
    ...change,
    summary: 'Stop counting received documents as new',
    body: seen,
  }),
  dismissGap: route('DELETE /api/admin/received/gap', {
    ...change,
    summary: 'Note that the days which were never listed have been dealt with',
  }),
});

export const receivedEvents = {
  invoiceReceived: event(
    'supplier_invoice.received',
    z.object({
      id: z.uuid().describe("The same when it is published again. An uploaded copy's differs from ANAF's"),
      uploadIndex: z.string(),
      receivedAt: instant,
      invoice: supplierInvoice,
    }),
  ),
};

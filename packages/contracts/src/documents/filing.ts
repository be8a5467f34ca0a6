import { z } from 'zod';
import { refusingMisspelt } from '../misspelt-fields';
import { route, routesOf } from '../route';
import { was } from '../was';
import { day, growing, instant, line, monthParams, paging, text, unlessBlank } from '../wire';
import { fiscalDocument } from './invoices';

export const xmlBlocker = z.enum([
  'seller_street',
  'seller_city',
  'seller_county',
  'seller_sector',
  'buyer_street',
  'buyer_city',
  'buyer_county',
  'buyer_sector',
]);
export type XmlBlocker = z.infer<typeof xmlBlocker>;

const filingState = z.enum(['waiting', 'sent', 'accepted', 'rejected']);
export type FilingState = z.infer<typeof filingState>;

const rejection = z.object({
  cause: growing(
    z.enum(['buyer_id', 'buyer_address', 'seller', 'number_taken', 'date', 'too_large', 'file']),
  ),
  words: z.string().describe('As ANAF gave them'),
});
export type Rejection = z.infer<typeof rejection>;

export const filing = fiscalDocument.extend({
  orderId: z.string(),
  buyer: z.string(),
  fileBy: day.describe('The last working day for sending it to e-Factura'),
  daysLeft: z.int().describe('Calendar days until `fileBy`; negative once it has passed'),
  filedAt: instant.nullable(),
  reference: z.string().describe("ANAF's upload index, when it is known"),
  state: filingState.describe('`accepted` is also one that staff marked as filed'),
  trialState: filingState
    .nullable()
    .describe("How it stands at ANAF's test service, which files nothing for a live shop"),
  isByHand: z.boolean().describe('Staff marked it, and ANAF has not confirmed that'),
  awaits: growing(z.enum(['turn', 'connection', 'owner', 'address', 'invoice', 'answer', 'listing']))
    .nullable()
    .describe(
      'Why it is not with ANAF yet. `answer`: an upload got none, and is being looked for. `listing`: it is marked as filed, and SPV still lacked it a day later',
    ),
  rejections: z.array(rejection),
  hasSealedZip: z.boolean(),
  blockers: z.array(xmlBlocker).describe('The parts of an address without which there is no valid XML'),
  mayBeReverseCharge: z
    .boolean()
    .describe(
      'For the accountant: it charges VAT on listed goods above the threshold, or is reverse charged after the last day',
    ),
});
export type Filing = z.infer<typeof filing>;

const filingQuery = paging.extend({
  state: unlessBlank(
    z.enum(['unfiled', 'filed', 'all', 'due', 'rejected', 'blocked', 'older']).default('all'),
  ).describe(
    '`due` are late, or within two working days of it. `older` are from before ANAF was connected, and wait for a decision',
  ),
  orderId: unlessBlank(text(40).optional()),
  search: unlessBlank(line(200).optional()).describe(
    'A number, with or without its series and zeros: `RIG-000012`, `rig 12` or `12`',
  ),
});
export type FilingQuery = z.infer<typeof filingQuery>;

const filingChange = z.object({
  filed: z.boolean().default(true).describe('False takes back a mark that was made by mistake'),
  reference: line(40).default(''),
  was,
});
export type FilingChange = z.infer<typeof filingChange>;

const olderDecision = z
  .object({
    decision: z.enum(['send', 'filed']).describe('`filed` marks them as uploaded by hand'),
    ids: z.array(z.uuid()).max(200).optional(),
    issuedUntil: day.optional().describe('All that were issued up to this day, itself included'),
  })
  .refine(({ ids, issuedUntil }) => ids ?? issuedUntil, {
    path: ['ids'],
    message: 'Give ids or issuedUntil',
  });
export type OlderDecision = z.infer<typeof olderDecision>;

const task = z.object({ count: z.int(), daysLeft: z.int().nullable().describe('Of the most urgent') });
const filingTasks = z.object({
  filing: z.enum(['automatic', 'trial', 'by_hand']),
  listedAt: instant.nullable().describe("When ANAF's list of sent invoices was last read"),
  grantDaysLeft: z
    .int()
    .nullable()
    .describe("Only in the last 30 days of ANAF's authorisation, and after it"),
  unfiled: task,
  due: task,
  rejected: task,
  blocked: task,
  older: task,
});
export type FilingTasks = z.infer<typeof filingTasks>;

const documentParams = z.object({ id: z.uuid() });

export const filingRoutes = routesOf('documents', ['documents'], {
  listFilings: route('GET /api/admin/invoices', {
    permission: 'documents.read',
    summary: 'List invoices and stornos, newest first. The unfiled ones come by their deadline',
    query: filingQuery,
    reply: z.array(filing),
  }),
  orderFilings: route('GET /api/admin/invoices/:orderId/filings', {
    permission: 'documents.read',
    summary: "How an order's invoices and stornos stand with e-Factura, oldest first",
    reply: z.array(filing),
  }),
  filingTasks: route('GET /api/admin/filing-tasks', {
    permission: 'documents.read',
    topics: ['documents', 'settings'],
    summary: 'Count the documents that are not filed, by what they need',
    reply: filingTasks,
  }),
  downloadOrderXml: route('GET /api/admin/invoices/:orderId/ubl', {
    permission: 'accounting.read',
    summary: "Download the e-Factura XML of an order's newest invoice",
    produces: 'application/xml',
  }),
  downloadXml: route('GET /api/admin/documents/:id/ubl', {
    permission: 'accounting.read',
    summary: 'Download the e-Factura XML of an invoice or a storno',
    params: documentParams,
    produces: 'application/xml',
  }),
  downloadSealedZip: route('GET /api/admin/documents/:id/sealed-zip', {
    permission: 'accounting.read',
    summary: "Download a filed document's original: its XML with ANAF's seal",
    params: documentParams,
    produces: 'application/zip',
  }),
  sendNow: route('POST /api/admin/documents/:id/uploads', {
    permission: 'accounting.manage',
    summary:
      'Send a rejected or an older document to ANAF. A rejected one goes with its parties as they now stand',
    params: documentParams,
    reply: filing,
  }),
  decideOnOlder: route('POST /api/admin/older-filings', {
    permission: 'accounting.manage',
    summary: 'Send documents from before ANAF was connected, or mark them as uploaded by hand',
    body: olderDecision,
    reply: z.object({ count: z.int() }),
  }),
  markFiled: route('POST /api/admin/documents/:id/filing', {
    permission: 'accounting.manage',
    summary: 'Note that a document was uploaded to e-Factura by hand, so that the shop does not send it',
    params: documentParams,
    body: refusingMisspelt(filingChange).prefault({}),
    reply: filing,
  }),
  exportMonth: route('GET /api/admin/documents/months/:month', {
    permission: 'accounting.read',
    summary: "A month's invoices and stornos as a ZIP of PDFs, XMLs and a CSV of their lines",
    params: monthParams,
    produces: 'application/zip',
  }),
});

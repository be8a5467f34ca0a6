import { z } from 'zod';
import { refusingMisspelt } from '../misspelt-fields';
import { route, routesOf } from '../route';
import { was } from '../was';
import { day, instant, line, monthParams, paging, text, unlessBlank } from '../wire';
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

export const filing = fiscalDocument.extend({
  orderId: z.string(),
  buyer: z.string(),
  fileBy: day.describe('The last working day for sending it to e-Factura'),
  daysLeft: z.int().describe('Calendar days until `fileBy`; negative once it has passed'),
  filedAt: instant.nullable(),
  reference: z.string().describe("ANAF's upload index, when staff noted it"),
  blockers: z.array(xmlBlocker).describe('The parts of an address without which there is no valid XML'),
  mayBeReverseCharge: z
    .boolean()
    .describe(
      'For the accountant: it charges VAT on listed goods above the threshold, or is reverse charged after the last day',
    ),
});
export type Filing = z.infer<typeof filing>;

const filingQuery = paging.extend({
  state: unlessBlank(z.enum(['unfiled', 'filed', 'all']).default('all')),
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

const documentParams = z.object({ id: z.uuid() });

export const filingRoutes = routesOf('documents', ['documents'], {
  listFilings: route('GET /api/admin/invoices', {
    permission: 'documents.read',
    summary: 'List invoices and stornos, newest first. The unfiled ones come by their deadline',
    query: filingQuery,
    reply: z.array(filing),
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
  markFiled: route('POST /api/admin/documents/:id/filing', {
    permission: 'accounting.manage',
    summary: 'Note that a document was uploaded to e-Factura. Nothing is sent to ANAF',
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

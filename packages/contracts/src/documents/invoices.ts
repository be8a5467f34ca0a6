import { z } from 'zod';
import { jobState } from '../orders/job';
import { orderStatus } from '../orders/states';
import { route, routesOf } from '../route';
import { instant, orderLookup, orderParams, ron, unlessBlank } from '../wire';
import { orderMail } from './mails';

export const proformaReason = z.enum(['not_paid', 'no_billing_address', 'no_seller', 'invoiced_elsewhere']);
export type ProformaReason = z.infer<typeof proformaReason>;

export const fiscalDocument = z.object({
  id: z.uuid(),
  kind: z.enum(['invoice', 'storno']),
  isAdvance: z.boolean().describe('An advance invoice, or a storno of one'),
  number: z.string(),
  issuedAt: instant,
  total: ron.describe('Negative for a storno'),
});
export type FiscalDocument = z.infer<typeof fiscalDocument>;

export const orderDocuments = z.object({
  invoice: fiscalDocument
    .nullable()
    .describe("The final one, never an advance's. The newest, when a correction has replaced the first"),
  proformaReason: proformaReason
    .nullable()
    .describe('Why there is no invoice yet. Null when there is one, or nothing is sold'),
  documents: z.array(fiscalDocument).describe('Every invoice and storno, oldest first'),
  hasWarranty: z.boolean().describe('The goods have left, and some are under warranty'),
});
export type OrderDocuments = z.infer<typeof orderDocuments>;

const foundInvoice = orderDocuments.extend({
  orderNumber: z.string(),
  createdAt: instant,
  totalAmount: ron,
  status: z.enum([...orderStatus.options, ...jobState.options]),
});
export type FoundInvoice = z.infer<typeof foundInvoice>;

export const staffDownload = {
  query: z.object({ format: unlessBlank(z.enum(['html', 'pdf']).default('html')) }),
  produces: ['text/html', 'application/pdf'],
} as const;

export const invoiceRoutes = routesOf('documents', ['documents'], {
  lookUpInvoice: route('POST /api/invoice/lookup', {
    access: 'public',
    looksUpOrder: true,
    summary: "Find an order's invoices by its number and e-mail, which grants reading it",
    body: orderLookup,
    reply: foundInvoice,
  }),
  readDocuments: route('GET /api/invoice/status/:orderId', {
    access: 'reader',
    permission: 'orders.read',
    summary: 'Which documents an order has',
    reply: orderDocuments,
  }),
  downloadInvoice: route('GET /api/invoice/download/:orderId', {
    access: 'reader',
    permission: 'documents.manage',
    summary: 'Download the invoice, or a proforma that says why there is none yet',
    produces: 'application/pdf',
  }),
  downloadDocument: route('GET /api/documents/:orderId/:id', {
    access: 'reader',
    permission: 'documents.read',
    summary: "Download one of an order's invoices or stornos",
    params: orderParams.extend({ id: z.uuid() }),
    produces: 'application/pdf',
  }),
  downloadInvoiceAsStaff: route('GET /api/admin/download-invoice/:orderId', {
    ...staffDownload,
    permission: 'documents.manage',
    summary: 'Download the invoice or the proforma, as HTML or PDF',
  }),
  downloadServiceInvoice: route('GET /api/admin/download-service-invoice/:orderId', {
    ...staffDownload,
    permission: 'documents.manage',
    summary: 'The same as /api/admin/download-invoice',
  }),
  emailInvoice: route('POST /api/admin/email-invoice/:orderId', {
    permission: 'documents.manage',
    summary: 'Mail the invoice, or the proforma, to the buyer',
    reply: orderMail,
  }),
  downloadPackingSlip: route('GET /api/admin/documents/packing-slips/:orderId', {
    ...staffDownload,
    permission: 'documents.manage',
    summary: "Open a product order's packing slip, as a page that prints itself or as a PDF",
  }),
});

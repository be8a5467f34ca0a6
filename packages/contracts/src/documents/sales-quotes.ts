import { z } from 'zod';
import { route, routesOf } from '../route';
import { paging, rowId } from '../wire';
import { orderMail, salesQuoteMailKind } from './mails';

const salesQuoteMail = orderMail.omit({ heldUntil: true }).extend({ kind: salesQuoteMailKind });
export type SalesQuoteMail = z.infer<typeof salesQuoteMail>;

export const salesQuoteDocumentRoutes = routesOf('documents', ['mails'], {
  pdf: route('GET /api/sales-quote-pdfs/:pdfKey', {
    access: 'public',
    rate: 'order',
    summary: "Download a sales quote, in its buyer's language. Each version has a key of its own",
    params: z.object({ pdfKey: z.uuid() }),
    produces: 'application/pdf',
  }),
  mails: route('GET /api/admin/sales-quote-mails/:id', {
    permission: 'orders.manage',
    summary: "List a sales quote's mails with their states, newest first",
    params: z.object({ id: rowId }),
    query: paging,
    reply: z.array(salesQuoteMail),
  }),
});

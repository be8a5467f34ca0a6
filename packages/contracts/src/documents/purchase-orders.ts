import { z } from 'zod';
import { route, routesOf } from '../route';
import { paging, rowId } from '../wire';
import { orderMail, purchaseMailKind } from './mails';

const supplierMail = orderMail.omit({ heldUntil: true }).extend({ kind: purchaseMailKind });
export type SupplierMail = z.infer<typeof supplierMail>;

const byId = z.object({ id: rowId });

export const purchaseDocumentRoutes = routesOf('documents', ['mails'], {
  pdf: route('GET /api/admin/purchase-documents/:id/pdf', {
    permission: 'buying.manage',
    summary: "Download a purchase order, in its supplier's language",
    params: byId,
    produces: 'application/pdf',
  }),
  sheet: route('GET /api/admin/purchase-documents/:id/sheet', {
    permission: 'buying.manage',
    summary: "Download a purchase order's lines as CSV",
    params: byId,
    produces: 'text/csv',
  }),
  mails: route('GET /api/admin/purchase-documents/:id/mails', {
    permission: 'buying.manage',
    summary: "List a purchase order's mails with their states, newest first",
    params: byId,
    query: paging,
    reply: z.array(supplierMail),
  }),
});

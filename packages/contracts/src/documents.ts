import { z } from 'zod';
import { route } from './route';
import { instant, orderParams } from './wire';

const orderDocuments = z.object({
  invoice: z.object({ number: z.string(), issuedAt: instant }).nullable(),
});
export type OrderDocuments = z.infer<typeof orderDocuments>;

export const documentRoutes = {
  read: route({
    method: 'GET',
    path: '/api/invoice/status/:orderId',
    access: 'order',
    summary: "Whether the order's invoice is issued, and its number",
    params: orderParams,
    reply: orderDocuments,
  }),
  download: route({
    method: 'GET',
    path: '/api/invoice/download/:orderId',
    access: 'order',
    summary: 'Download the invoice, or a proforma that says why there is none yet',
    params: orderParams,
    produces: 'application/pdf',
  }),
};

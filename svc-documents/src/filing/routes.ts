import { documentRoutes as routes } from '@rigshop/contracts/documents';
import { asDownload, type Reply } from '@rigshop/service-kit/download';
import { ApiError } from '@rigshop/service-kit/errors';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { fiscalDocumentsOf, newestInvoice } from '../invoices/find-invoices';
import { findOrder } from '../orders/find-order';
import { exportMonth } from './export-month';
import { findFileable, listFilings, markFiled, xmlOf } from './filings';

export function filingApi(server: Server, dependencies: Dependencies): void {
  const { database, settings } = dependencies;
  const sql = database.manager;

  async function sendXml(reply: Reply, id: string): Promise<string> {
    const document = await findFileable(sql, id, await settings());
    return asDownload(reply, document.content.number, 'xml', xmlOf(document));
  }

  serve(server, routes.listFilings, ({ query }) => listFilings(dependencies, query));

  serve(server, routes.downloadOrderXml, async ({ params, reply }) => {
    const { id } = await findOrder(database, params.orderId);
    const invoice = newestInvoice(await fiscalDocumentsOf(sql, id));
    if (!invoice) throw new ApiError(404, 'no_invoice');
    return sendXml(reply, invoice.id);
  });

  serve(server, routes.downloadXml, ({ params, reply }) => sendXml(reply, params.id));

  serve(server, routes.markFiled, ({ params, body, staff }) =>
    markFiled(dependencies, staff, params.id, body),
  );

  serve(server, routes.exportMonth, async ({ params: { month }, reply }) =>
    asDownload(reply, `facturi-${month}`, 'zip', await exportMonth(sql, month, await settings())),
  );
}

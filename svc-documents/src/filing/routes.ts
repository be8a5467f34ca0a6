import { documentRoutes as routes, type Filing } from '@rigshop/contracts/documents';
import { asDownload, type Reply } from '@rigshop/service-kit/download';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { fiscalDocumentsOf, newestInvoice } from '../invoices/find-invoices';
import { findOrder } from '../orders/find-order';
import { exportMonth } from './export-month';
import { filingTasks } from './filing-tasks';
import { filedXml, findFileable, sealedZip } from './filings';
import { listFilings, viewFilings } from './list-filings';
import { markFiled } from './mark-filed';
import { decideOnOlder, sendNow } from './send-again';

export function filingApi(server: Server, dependencies: Dependencies): void {
  const { database, settings } = dependencies;
  const sql = database.manager;

  async function sendXml(reply: Reply, id: string): Promise<Buffer | string> {
    const current = await settings();
    const document = await findFileable(sql, id, current);
    return asDownload(reply, document.content.number, 'xml', await filedXml(sql, document, current));
  }

  async function view(id: string): Promise<Filing> {
    const [filing] = await viewFilings(dependencies, [id]);
    if (!filing) throw notFound('Document');
    return filing;
  }

  serve(server, routes.listFilings, ({ query }) => listFilings(dependencies, query));
  serve(server, routes.filingTasks, () => filingTasks(dependencies));

  serve(server, routes.orderFilings, async ({ params }) => {
    const documents = await fiscalDocumentsOf(sql, (await findOrder(database, params.orderId)).id);
    return viewFilings(
      dependencies,
      documents.map(({ id }) => id),
    );
  });

  serve(server, routes.downloadOrderXml, async ({ params, reply }) => {
    const { id } = await findOrder(database, params.orderId);
    const invoice = newestInvoice(await fiscalDocumentsOf(sql, id));
    if (!invoice) throw new ApiError(404, 'no_invoice');
    return sendXml(reply, invoice.id);
  });

  serve(server, routes.downloadXml, ({ params, reply }) => sendXml(reply, params.id));

  serve(server, routes.downloadSealedZip, async ({ params, reply }) => {
    const document = await findFileable(sql, params.id, await settings());
    const zip = await sealedZip(sql, document);
    if (!zip) throw notFound('Sealed ZIP');
    return asDownload(reply, document.content.number, 'zip', zip);
  });

  serve(server, routes.markFiled, async ({ params, body, staff }) => {
    await markFiled(dependencies, staff, params.id, body);
    return view(params.id);
  });

  serve(server, routes.sendNow, async ({ params, staff }) => {
    await sendNow(dependencies, staff, params.id);
    return view(params.id);
  });

  serve(server, routes.decideOnOlder, async ({ body, staff }) => ({
    count: await decideOnOlder(dependencies, staff, body),
  }));

  serve(server, routes.exportMonth, async ({ params: { month }, reply }) =>
    asDownload(reply, `facturi-${month}`, 'zip', await exportMonth(sql, month, await settings())),
  );
}

import { documentRoutes as routes } from '@rigshop/contracts/documents';
import { toRon } from '@rigshop/money';
import { notFound } from '@rigshop/service-kit/errors';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { aboutOrder } from '../about';
import type { DocumentRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { mailDocument } from '../mail/send-again';
import { findOrder, lookUpOrder } from '../orders/find-order';
import { statusOf } from '../orders/progress';
import { sendDocument } from '../pdf/send-document';
import { findFiscal } from './find-invoices';
import { invoiceOrProforma, orderDocuments } from './order-documents';

export function invoiceApi(server: Server, dependencies: Dependencies): void {
  const { database, settings, now } = dependencies;
  const sql = database.manager;
  const invoiceOf = async (orderId: string): Promise<DocumentRow> =>
    invoiceOrProforma(sql, await findOrder(database, orderId), await settings(), now());

  serve(server, routes.lookUpInvoice, async ({ body, reply }) => {
    const copy = await lookUpOrder(database, body, reply);
    const { id, createdAt, total } = copy.snapshot;
    return {
      orderNumber: id,
      createdAt,
      totalAmount: toRon(total),
      status: statusOf(copy.snapshot),
      ...(await orderDocuments(sql, copy, await settings())),
    };
  });

  serve(server, routes.readDocuments, async ({ params }) =>
    orderDocuments(sql, await findOrder(database, params.orderId), await settings()),
  );

  serve(server, routes.downloadInvoice, async ({ params, reply }) =>
    sendDocument(dependencies, reply, await invoiceOf(params.orderId)),
  );

  serve(server, routes.downloadDocument, async ({ params, reply }) => {
    const [document] = await findFiscal(sql, { id: params.id, ...aboutOrder(params.orderId) });
    if (!document) throw notFound('Document');
    return sendDocument(dependencies, reply, document);
  });

  for (const route of [routes.downloadInvoiceAsStaff, routes.downloadServiceInvoice]) {
    serve(server, route, async ({ params, query, reply }) =>
      sendDocument(dependencies, reply, await invoiceOf(params.orderId), query),
    );
  }

  serve(server, routes.emailInvoice, async ({ params, staff }) =>
    mailDocument(dependencies, staff, await invoiceOf(params.orderId)),
  );
}

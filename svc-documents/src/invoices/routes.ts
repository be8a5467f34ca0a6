import { documentRoutes as routes } from '@rigshop/contracts/documents';
import { toRon } from '@rigshop/money';
import { notFound } from '@rigshop/service-kit/errors';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { aboutOrder } from '../about';
import type { OrderCopy } from '../db/order-copies';
import type { DocumentRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { mailDocument } from '../mail/send-again';
import { findOrder, lookUpOrder } from '../orders/find-order';
import { isChargeable, statusOf } from '../orders/progress';
import { sendDocument } from '../pdf/send-document';
import { waitFor } from '../wait-for';
import { findFiscal } from './find-invoices';
import { invoiceOrProforma, orderDocuments } from './order-documents';

const TILL_WAIT_MS = 5000;

/** A till's order is placed a moment before it is paid, and its invoice is asked for at once. */
async function findPastTill({ database }: Dependencies, orderId: string): Promise<OrderCopy> {
  const pastTill = await waitFor(TILL_WAIT_MS, async () => {
    const copy = await findOrder(database, orderId);
    return copy.snapshot.details.atTill && !isChargeable(copy.snapshot) ? null : copy;
  });
  return pastTill ?? findOrder(database, orderId);
}

export function invoiceApi(server: Server, dependencies: Dependencies): void {
  const { database, settings, now } = dependencies;
  const sql = database.manager;
  const invoiceOf = async (orderId: string): Promise<DocumentRow> =>
    invoiceOrProforma(sql, await findPastTill(dependencies, orderId), await settings(), now());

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

import { salesQuoteDocumentRoutes as routes, type SalesQuoteMail } from '@rigshop/contracts/documents';
import { notFound } from '@rigshop/service-kit/errors';
import { mapPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { pageOfTable } from '@rigshop/service-kit/table';
import { Documents, Mails } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { orderMailView } from '../mail/send-again';
import { sendDocument } from '../pdf/send-document';
import { waitFor } from '../wait-for';
import { aboutSalesQuote, SalesQuoteCopies } from './copies';

/** A version that was just made may still be on its way here. */
const EVENT_WAIT_MS = 3000;

export function salesQuoteDocumentApi(server: Server, dependencies: Dependencies): void {
  const sql = dependencies.database.manager;

  serve(server, routes.pdf, async ({ params: { pdfKey }, reply }) => {
    const copy = await waitFor(EVENT_WAIT_MS, () => sql.findOneBy(SalesQuoteCopies, { pdfKey }));
    if (!copy?.documentId) throw notFound('Sales quote');
    return sendDocument(dependencies, reply, await sql.findOneByOrFail(Documents, { id: copy.documentId }));
  });

  serve(server, routes.mails, async ({ params, query }) => {
    const newestFirst = { where: aboutSalesQuote(params.id), order: { position: 'DESC' } } as const;
    return mapPage(await pageOfTable(sql, Mails, query, newestFirst), (mail) => ({
      ...orderMailView(mail),
      kind: mail.kind as SalesQuoteMail['kind'],
    }));
  });
}

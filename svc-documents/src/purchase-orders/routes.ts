import { purchaseDocumentRoutes as routes, type SupplierMail } from '@rigshop/contracts/documents';
import { asDownload } from '@rigshop/service-kit/download';
import { notFound } from '@rigshop/service-kit/errors';
import { mapPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { pageOfTable } from '@rigshop/service-kit/table';
import { Documents, Mails, type DocumentRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { orderMailView } from '../mail/send-again';
import { fileName } from '../pdf/document-types';
import { sendDocument } from '../pdf/send-document';
import { waitFor } from '../wait-for';
import type { PurchaseContent } from './content';
import { aboutPurchaseOrder, PurchaseOrderCopies } from './copies';
import { purchaseSheet } from './sheet';

/** An order that was just made may still be on its way here. */
const EVENT_WAIT_MS = 3000;

export function purchaseDocumentApi(server: Server, dependencies: Dependencies): void {
  const sql = dependencies.database.manager;

  async function documentOf(id: number): Promise<DocumentRow> {
    const copy = await waitFor(EVENT_WAIT_MS, () => sql.findOneBy(PurchaseOrderCopies, { id }));
    if (!copy?.documentId) throw notFound('Purchase order');
    return sql.findOneByOrFail(Documents, { id: copy.documentId });
  }

  serve(server, routes.pdf, async ({ params, reply }) =>
    sendDocument(dependencies, reply, await documentOf(params.id)),
  );

  serve(server, routes.sheet, async ({ params, reply }) => {
    const { content } = await documentOf(params.id);
    return asDownload(reply, fileName(content), 'csv', purchaseSheet(content as PurchaseContent));
  });

  serve(server, routes.mails, async ({ params, query }) => {
    const newestFirst = { where: aboutPurchaseOrder(params.id), order: { position: 'DESC' } } as const;
    return mapPage(await pageOfTable(sql, Mails, query, newestFirst), (mail) => ({
      ...orderMailView(mail),
      kind: mail.kind as SupplierMail['kind'],
    }));
  });
}

import { documentRoutes } from '@rigshop/contracts/documents';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { Documents } from '../db/schema';
import { downloadInvoice, type Dependencies } from './download';
import { SALE } from './issue-invoice';

export function invoiceApi(server: Server, dependencies: Dependencies): void {
  serve(server, documentRoutes.read, async ({ params }) => {
    const invoice = await dependencies.database.manager.findOne(Documents, {
      select: { id: true, content: true },
      where: { orderId: params.orderId, ...SALE },
    });
    return { invoice: invoice?.content ?? null };
  });

  serve(server, documentRoutes.download, async ({ params, reply }) => {
    const { name, pdf } = await downloadInvoice(dependencies, params.orderId, new Date());
    void reply.type('application/pdf').header('content-disposition', `attachment; filename="${name}"`);
    return pdf;
  });
}

import { supplierClaimRoutes } from '@rigshop/contracts/catalog';
import { claimNoteRoutes } from '@rigshop/contracts/documents';
import type { Client } from '@rigshop/service-kit/client';
import { ApiError } from '@rigshop/service-kit/errors';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { issuerOf } from '../letterhead';
import { keepVersion } from '../pdf/keep-version';
import { sendDocument } from '../pdf/send-document';

export function claimNoteApi(server: Server, dependencies: Dependencies, catalog: Client): void {
  const { database, settings, now } = dependencies;

  serve(server, claimNoteRoutes.pdf, async ({ params, reply }) => {
    const { number, openedAt, supplier, name, sku, serial, invoiceNumber, rmaNumber, awb, fault } =
      await catalog(supplierClaimRoutes.readForNote, { params });
    if (!supplier) throw new ApiError(409, 'claim_needs_supplier');
    const content = {
      ...issuerOf(await settings(), supplier.language),
      kind: 'supplier_claim',
      claim: { number, openedAt, supplier, name, sku, serial, invoiceNumber, rmaNumber, awb, fault },
    } as const;
    const about = { about: 'supplier_claim', aboutId: String(params.id) };
    return sendDocument(dependencies, reply, await keepVersion(database.manager, about, content, now()));
  });
}

import { stocktakeRoutes } from '@rigshop/contracts/catalog';
import { stocktakeDocumentRoutes as routes } from '@rigshop/contracts/documents';
import type { Client } from '@rigshop/service-kit/client';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { keepVersion } from '../pdf/keep-version';
import { sendDocument } from '../pdf/send-document';
import { stocktakeContent } from './content';

export function stocktakeDocumentApi(server: Server, dependencies: Dependencies, catalog: Client): void {
  const { database, settings, now } = dependencies;

  for (const route of [routes.pdf, routes.valuedPdf])
    serve(server, route, async ({ params, query, reply }) => {
      const printed = await catalog(stocktakeRoutes.printed, { params, query });
      const content = stocktakeContent(
        printed,
        { ...query, isValued: route === routes.valuedPdf },
        await settings(),
      );
      const about = { about: 'stocktake', aboutId: String(params.id) };
      return sendDocument(dependencies, reply, await keepVersion(database.manager, about, content, now()));
    });
}

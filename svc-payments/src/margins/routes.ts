import { marginRoutes } from '@rigshop/contracts/payments';
import type { Client } from '@rigshop/service-kit/client';
import { asDownload } from '@rigshop/service-kit/download';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { exportMargins } from './export-margins';
import { namingFor } from './naming';
import { listMargins, totalMargins } from './report';
import { viewMargin } from './view-margin';

export function marginApi(server: Server, dependencies: Dependencies, catalog: Client): void {
  const sql = dependencies.database.manager;

  serve(server, marginRoutes.read, ({ params, language }) =>
    viewMargin(dependencies, params.orderId, language),
  );

  serve(server, marginRoutes.list, async ({ query, language }) =>
    listMargins(sql, query, await namingFor(catalog, query, language)),
  );

  serve(server, marginRoutes.totals, ({ query }) => totalMargins(sql, query));

  serve(server, marginRoutes.export, async ({ query, reply }) => {
    const file = await exportMargins(sql, query, await namingFor(catalog, query, 'ro'));
    return asDownload(reply, `marje-${query.from}-${query.to}`, 'csv', file);
  });
}

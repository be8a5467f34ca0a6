import { cashSheetRoutes } from '@rigshop/contracts/documents';
import { cashBookRoutes } from '@rigshop/contracts/payments';
import type { Client } from '@rigshop/service-kit/client';
import { ApiError } from '@rigshop/service-kit/errors';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { keepVersion } from '../pdf/keep-version';
import { sendDocument } from '../pdf/send-document';
import { cashBookContent } from './sheets';

export function cashSheetApi(server: Server, dependencies: Dependencies, payments: Client): void {
  const { database, settings, now } = dependencies;

  serve(server, cashSheetRoutes.pdf, async ({ params: { day }, reply }) => {
    const { sheets } = await payments(cashBookRoutes.printed, { query: { from: day, to: day } });
    if (sheets.length === 0) throw new ApiError(404, 'not_found', 'Only a closed day has a sheet');
    const content = cashBookContent(day, sheets, await settings());
    const about = { about: 'cash_book', aboutId: day };
    return sendDocument(dependencies, reply, await keepVersion(database.manager, about, content, now()));
  });
}

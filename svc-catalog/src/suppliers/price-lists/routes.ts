import { priceListRoutes } from '@rigshop/contracts/catalog';
import type { Database } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import type { Poller } from '@rigshop/service-kit/poller';
import { withScratchFile } from '@rigshop/service-kit/scratch-file';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { writeFile } from 'node:fs/promises';
import { lockSupplier, readSupplier } from '../find-suppliers';
import { makeOwn } from '../save-supplier';
import { applyList } from './apply-list';
import { fetchList, type ListSources } from './fetch-list';
import { readListState, removeSchedule, saveSchedule } from './schedule';

export function priceListApi(
  server: Server,
  database: Database,
  sources: ListSources,
  fetcher: Poller,
): void {
  const { manager } = database;

  serve(server, priceListRoutes.apply, ({ params: { id }, query, file: body, staff, language, reply }) =>
    withScratchFile(async (file) => {
      const callerLeft = new AbortController();
      const { signal } = callerLeft;
      reply.raw.once('close', () => callerLeft.abort(new ApiError(400, 'import_interrupted')));
      if (!query.fromAddress)
        await writeFile(file, body).catch((error: unknown) => {
          throw signal.aborted ? signal.reason : error;
        });
      await readSupplier(manager, id);
      if (query.fromAddress) await fetchList(manager, id, file, { ...sources, signal });
      return applyList(database, file, { supplierId: id, options: query, staff, language, signal });
    }),
  );

  serve(server, priceListRoutes.state, ({ params, language }) => readListState(manager, params.id, language));

  serve(server, priceListRoutes.schedule, async ({ params: { id }, body, staff }) => {
    await database.transaction(async (sql) => {
      const { name } = await lockSupplier(sql, id);
      const host = await saveSchedule(sql, id, body, sources.cipher);
      await makeOwn(sql, id);
      await audit(sql, staff, 'supplier.schedule', name, { host, everyHours: body.everyHours });
    });
    fetcher.wake();
  });

  serve(server, priceListRoutes.unschedule, ({ params: { id }, staff }) =>
    database.transaction(async (sql) => {
      const { name } = await lockSupplier(sql, id);
      await removeSchedule(sql, id);
      await audit(sql, staff, 'supplier.unschedule', name);
    }),
  );
}

import { importRoutes, type ImportEvent, type ImportReport } from '@rigshop/contracts/catalog';
import { dayOf } from '@rigshop/romania/calendar';
import type { Database } from '@rigshop/service-kit/database';
import { asDownload } from '@rigshop/service-kit/download';
import { ApiError, unavailable } from '@rigshop/service-kit/errors';
import type { Poller } from '@rigshop/service-kit/poller';
import { serve, type Call } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { PassThrough, Readable } from 'node:stream';
import type { Progress } from '../in-batches';
import { layoutOf } from './columns';
import { exportProducts } from './export-products';
import { importProducts } from './import-products';
import { openFile } from './read-file';
import { importTexts } from './texts';

/** Keeps a silent stretch from looking like a dead connection to a proxy on the way. */
const HEARTBEAT_MS = 10_000;

type Upload = Call<typeof importRoutes.import | typeof importRoutes.importWithProgress>;

export function importApi(server: Server, database: Database, imageFetcher: Poller): void {
  async function runImport(call: Upload, onProgress?: Progress): Promise<ImportReport> {
    const { file, reply, query, staff, language } = call;
    const progress: Progress = (done) => {
      if (reply.raw.destroyed)
        throw new ApiError(400, 'import_interrupted', 'The caller left, so nothing was imported');
      onProgress?.(done);
    };
    const importer = { staff, language, now: new Date(), progress };
    const report = await importProducts(database, file, query, importer);
    if (query.fetchImages) imageFetcher.wake();
    return report;
  }

  serve(server, importRoutes.import, (call) => runImport(call));

  serve(server, importRoutes.importWithProgress, (call) => {
    const lines = new PassThrough();
    const send = (event: ImportEvent): void => void lines.write(`${JSON.stringify(event)}\n`);
    const heartbeat = setInterval(() => send({}), HEARTBEAT_MS);
    send({ progress: 0 });
    void runImport(call, (progress) => send({ progress: Number(progress.toFixed(3)) }))
      .then((report) => send({ report }))
      .catch((err: unknown) => {
        if (!(err instanceof ApiError)) call.request.log.error({ err }, 'An import failed');
        send({ error: (err instanceof ApiError ? err : unavailable('The catalogue')).toReply() });
      })
      .finally(() => {
        clearInterval(heartbeat);
        lines.end();
      });
    void call.reply.type('application/x-ndjson').header('x-accel-buffering', 'no');
    return lines;
  });

  serve(server, importRoutes.layout, async ({ file, query }) => {
    const { table, columns } = await openFile(file, query);
    return layoutOf(table, columns);
  });

  serve(server, importRoutes.export, ({ query, language, reply }) => {
    const name = `${importTexts(language)('exported.file')}-${dayOf(new Date())}`;
    const pieces = exportProducts(database.manager, query, language);
    return asDownload(reply, name, 'csv', Readable.from(pieces, { objectMode: false }));
  });
}

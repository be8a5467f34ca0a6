import { statementRoutes as routes, type Statement } from '@rigshop/contracts/payments';
import { sendPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { Statements, type StatementRow } from '../db/statements';
import type { Dependencies } from '../dependencies';
import { countWaiting, listCredits, tallyOf, unlinkedReceipts } from './list-credits';
import { previewStatement } from './reading/read-statement';
import { findCertain, recordCertain } from './record-certain';
import { ignoreCredits, reopenCredit, settleByHand } from './settle-credit';
import { uploadStatement } from './upload-statement';

function toStatement(row: StatementRow): Statement {
  return { ...row, uploadedAt: row.uploadedAt.toISOString() };
}

export function statementApi(server: Server, dependencies: Dependencies): void {
  const { database } = dependencies;

  serve(server, routes.preview, ({ file }) => previewStatement(file));
  serve(server, routes.upload, async ({ file, query, staff }) =>
    toStatement(await uploadStatement(dependencies, file, query, staff)),
  );
  serve(server, routes.list, async ({ query, reply }) => {
    const [rows, total] = await database.manager.findAndCount(Statements, {
      order: { uploadedAt: 'DESC', id: 'ASC' },
      take: query.limit,
      skip: query.offset,
    });
    return sendPage(reply, { rows, total }).map(toStatement);
  });

  serve(server, routes.listCredits, async ({ query, reply }) =>
    sendPage(reply, await listCredits(dependencies, query)),
  );
  serve(server, routes.countWaiting, () => countWaiting(database.manager));
  serve(server, routes.countCertain, async () => tallyOf(await findCertain(dependencies)));
  serve(server, routes.unlinkedReceipts, async ({ params, query, reply }) =>
    sendPage(reply, await unlinkedReceipts(database.manager, params.orderId, query)),
  );

  serve(server, routes.recordCertain, ({ staff }) => recordCertain(dependencies, staff));
  serve(server, routes.settle, ({ params, body, staff }) =>
    settleByHand(dependencies, params.creditId, body, staff),
  );
  serve(server, routes.ignore, ({ body, staff }) =>
    database.transaction((sql) => ignoreCredits(sql, body.ids, staff)),
  );
  serve(server, routes.reopen, ({ params, staff }) => reopenCredit(dependencies, params.creditId, staff));
}

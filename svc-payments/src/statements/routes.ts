import { statementRoutes as routes, type Statement } from '@rigshop/contracts/payments';
import { toRon } from '@rigshop/money';
import { withIsoTimes } from '@rigshop/service-kit/database';
import { mapPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { pageOfTable } from '@rigshop/service-kit/table';
import { Statements, type StatementRow } from '../db/statements';
import type { Dependencies } from '../dependencies';
import { countWaiting, listCredits, tallyOf, unlinkedReceipts } from './list-credits';
import { previewStatement } from './reading/read-sheet';
import { findCertain, recordCertain } from './record-certain';
import { ignoreCredits, reopenCredit, settleByHand } from './settle-credit';
import { uploadStatement } from './upload-statement';

function viewOf(statement: StatementRow): Statement {
  const reversals = statement.reversals.map(({ day, amount }) => ({ day, amount: toRon(amount) }));
  return { ...withIsoTimes(statement), reversals };
}

export function statementApi(server: Server, dependencies: Dependencies): void {
  const { database } = dependencies;

  serve(server, routes.preview, ({ file }) => previewStatement(file));
  serve(server, routes.upload, async ({ file, query, staff }) =>
    viewOf(await uploadStatement(dependencies, file, query, staff)),
  );
  serve(server, routes.list, async ({ query }) => {
    const order = { uploadedAt: 'DESC', id: 'ASC' } as const;
    return mapPage(await pageOfTable(database.manager, Statements, query, { order }), viewOf);
  });

  serve(server, routes.listCredits, ({ query }) => listCredits(dependencies, query));
  serve(server, routes.countWaiting, () => countWaiting(database.manager));
  serve(server, routes.countCertain, async () => tallyOf(await findCertain(dependencies)));
  serve(server, routes.unlinkedReceipts, ({ params, query }) =>
    unlinkedReceipts(database.manager, params.orderId, query),
  );

  serve(server, routes.recordCertain, ({ staff }) => recordCertain(dependencies, staff));
  serve(server, routes.settle, ({ params, body, staff }) =>
    settleByHand(dependencies, params.creditId, body, staff),
  );
  serve(server, routes.ignore, ({ body, staff }) =>
    database.transaction((sql) => ignoreCredits(sql, body.ids, { staff, now: dependencies.now() })),
  );
  serve(server, routes.reopen, ({ params, staff }) => reopenCredit(dependencies, params.creditId, staff));
}

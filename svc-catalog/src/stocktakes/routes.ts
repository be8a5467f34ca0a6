import { stocktakeRoutes } from '@rigshop/contracts/catalog';
import { hasPermission } from '@rigshop/contracts/roles';
import type { Database } from '@rigshop/service-kit/database';
import { asDownload } from '@rigshop/service-kit/download';
import { notFound } from '@rigshop/service-kit/errors';
import { roleRequired } from '@rigshop/service-kit/identity';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { streamRomanianCsv } from '@rigshop/service-kit/spreadsheet';
import { countProduct, forgetCount } from './count-product';
import { finishStocktake } from './finish-stocktake';
import { readFinished, readForPrint, SHEET, VALUED_SHEET } from './finished-list';
import { listLines, valueDifferences } from './lines';
import { discardStocktake, listStocktakes, readStocktake, startStocktake } from './stocktakes';

export function stocktakeApi(server: Server, database: Database): void {
  const { manager } = database;

  serve(server, stocktakeRoutes.list, ({ query }) => listStocktakes(manager, query));

  serve(server, stocktakeRoutes.start, ({ body, staff, headers }) =>
    database.transaction(async (sql) =>
      readStocktake(sql, await startStocktake(sql, body.category, staff, headers['idempotency-key'])),
    ),
  );

  serve(server, stocktakeRoutes.read, ({ params }) => readStocktake(manager, params.id));

  serve(server, stocktakeRoutes.discard, ({ params, staff }) =>
    database.transaction((sql) => discardStocktake(sql, params.id, staff)),
  );

  serve(server, stocktakeRoutes.count, ({ params: { id }, body, staff, headers, language }) =>
    database.transaction(async (sql) => {
      const productId = await countProduct(sql, id, body, staff, headers['idempotency-key']);
      const [line] = (await listLines(sql, id, { productId }, language)).rows;
      if (!line) throw notFound('Count');
      return line;
    }),
  );

  serve(server, stocktakeRoutes.uncount, ({ params }) =>
    database.transaction((sql) => forgetCount(sql, params.id, params.productId)),
  );

  serve(server, stocktakeRoutes.finish, async ({ params: { id }, body: { zeroUncounted }, staff }) => {
    if (zeroUncounted && !hasPermission(staff.role, 'catalog.edit')) throw roleRequired();
    await database.transaction((sql) => finishStocktake(sql, id, zeroUncounted, staff));
    return readStocktake(manager, id);
  });

  for (const route of [stocktakeRoutes.lines, stocktakeRoutes.valuedLines])
    serve(server, route, ({ params, query, language }) => listLines(manager, params.id, query, language));

  serve(server, stocktakeRoutes.value, ({ params }) => valueDifferences(manager, params.id));

  for (const [route, columns] of [
    [stocktakeRoutes.sheet, SHEET],
    [stocktakeRoutes.valuedSheet, VALUED_SHEET],
  ] as const)
    serve(server, route, async ({ params, query, reply }) => {
      const { stocktake, lines } = await readFinished(manager, params.id, query);
      return asDownload(reply, `inventar-${stocktake.number}`, 'csv', streamRomanianCsv(columns, lines));
    });

  serve(server, stocktakeRoutes.printed, ({ params, query }) => readForPrint(manager, params.id, query));
}

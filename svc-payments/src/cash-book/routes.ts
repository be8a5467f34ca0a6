import { cashBookRoutes as routes } from '@rigshop/contracts/payments';
import { toBani } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { mapPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { pageOfTable } from '@rigshop/service-kit/table';
import { CashSheets } from '../db/cash-book';
import type { Dependencies } from '../dependencies';
import { closeDay } from './close-day';
import { addCashEntry, cancelCashEntry, startBook } from './keep-book';
import { listEntries, readSheets, toClosedDay, viewCashBook, viewDay, viewEntry } from './views';

export function cashBookApi(server: Server, { database, settings, now }: Dependencies): void {
  const atOneMoment = <Reply>(read: (sql: Sql) => Promise<Reply>): Promise<Reply> =>
    database.transaction('REPEATABLE READ', read);

  serve(server, routes.read, () => atOneMoment((sql) => viewCashBook(sql, now())));
  serve(server, routes.readDay, ({ params }) => atOneMoment((sql) => viewDay(sql, params.day, now())));
  serve(server, routes.listEntries, ({ params, query }) => listEntries(database.manager, params.day, query));
  serve(server, routes.listClosed, async ({ query }) =>
    mapPage(
      await pageOfTable(database.manager, CashSheets, query, { order: { number: 'DESC' } }),
      toClosedDay,
    ),
  );
  serve(server, routes.printed, ({ query }) => atOneMoment((sql) => readSheets(sql, query, now())));

  serve(server, routes.start, ({ body, staff }) =>
    database.transaction(async (sql) => {
      await startBook(sql, toBani(body.opening), { staff, now: now() });
      return viewCashBook(sql, now());
    }),
  );
  serve(server, routes.addEntry, ({ body, headers, staff }) =>
    database.transaction(async (sql) =>
      viewEntry(sql, await addCashEntry(sql, body, { staff, now: now(), key: headers['idempotency-key'] })),
    ),
  );
  serve(server, routes.cancelEntry, ({ params, body, staff }) =>
    database.transaction(async (sql) =>
      viewEntry(sql, await cancelCashEntry(sql, params.id, body.reason, { staff, now: now() })),
    ),
  );
  serve(server, routes.close, async ({ params: { day }, body, headers, staff }) => {
    const { company: seller } = await settings();
    const asked = { staff, now: now(), key: headers['idempotency-key'] };
    return toClosedDay(await database.transaction((sql) => closeDay(sql, { day, seller }, body, asked)));
  });
}

import { purchaseOrderRoutes as routes, toBuyRoutes, type PurchaseOrder } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import type { Database, Sql } from '@rigshop/service-kit/database';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { endOrder, reschedule, sendAgain } from './change-order';
import { findNeeds } from './find-needs';
import { listPurchaseOrders, readHeadings, readPurchaseOrder } from './find-orders';
import { placeOrders } from './place-orders';
import { readToBuy } from './to-buy';

export function purchasingApi(server: Server, database: Database): void {
  function changed(
    id: number,
    language: Language,
    change: (sql: Sql) => Promise<void>,
  ): Promise<PurchaseOrder> {
    return database.transaction(async (sql) => {
      await change(sql);
      return readPurchaseOrder(sql, id, language);
    });
  }

  serve(server, toBuyRoutes.read, ({ query, language }) =>
    database.transaction('REPEATABLE READ', (sql) => readToBuy(sql, query, language)),
  );

  serve(server, toBuyRoutes.order, ({ body, headers, staff }) =>
    database.transaction(async (sql) => ({
      orders: await readHeadings(sql, await placeOrders(sql, body, staff, headers['idempotency-key'])),
    })),
  );

  serve(server, toBuyRoutes.tasks, async () => ({
    toBuy: (await findNeeds(database.manager)).filter(({ quantity }) => quantity > 0).length,
    late: (await listPurchaseOrders(database.manager, { state: 'late', limit: 0, offset: 0 })).total,
  }));

  serve(server, routes.create, ({ body, headers, staff, language }) =>
    database.transaction(async (sql) => {
      const [id = 0] = await placeOrders(sql, { orders: [body] }, staff, headers['idempotency-key']);
      return readPurchaseOrder(sql, id, language);
    }),
  );

  serve(server, routes.list, ({ query }) => listPurchaseOrders(database.manager, query));

  serve(server, routes.listAwaited, ({ query }) =>
    listPurchaseOrders(database.manager, { ...query, state: 'open' }),
  );

  for (const read of [routes.read, routes.readAwaited])
    serve(server, read, ({ params, language }) => readPurchaseOrder(database.manager, params.id, language));

  serve(server, routes.reschedule, ({ params: { id }, body, staff, language }) =>
    changed(id, language, (sql) => reschedule(sql, id, body.expectedOn, staff)),
  );

  serve(server, routes.send, ({ params: { id }, body, staff, language }) =>
    changed(id, language, (sql) => sendAgain(sql, id, body.timesSent, staff)),
  );

  serve(server, routes.cancel, ({ params: { id }, body, staff, language }) =>
    changed(id, language, (sql) => endOrder(sql, id, { ...body, ending: 'cancelled' }, staff)),
  );

  serve(server, routes.close, ({ params: { id }, body, staff, language }) =>
    changed(id, language, (sql) => endOrder(sql, id, { ...body, ending: 'closed' }, staff)),
  );
}

import { purchaseOrderRoutes as routes } from '@rigshop/contracts/catalog';
import type { Database } from '@rigshop/service-kit/database';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { reschedule } from './change-order';
import { listPurchaseOrders, readPurchaseOrder } from './find-orders';
import { placeOrders } from './place-orders';

export function purchasingApi(server: Server, database: Database): void {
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

  serve(server, routes.reschedule, ({ params, body, staff, language }) =>
    database.transaction(async (sql) => {
      await reschedule(sql, params.id, body.expectedOn, staff);
      return readPurchaseOrder(sql, params.id, language);
    }),
  );
}

import { deskRoutes, orderRoutes } from '@rigshop/contracts/orders';
import { dayOf } from '@rigshop/romania/calendar';
import { mapPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { toAdminOrder } from '../lifecycle/views';
import { exportOrders } from './export-orders';
import { findPayable } from './find-payable';
import { filtersOf, relatedOrders, searchOrders } from './search-orders';

export function searchApi(server: Server, { database: { manager: sql }, now }: Dependencies): void {
  for (const route of [orderRoutes.list, orderRoutes.listAtPublicPath]) {
    serve(server, route, async ({ query }) =>
      mapPage(await searchOrders(sql, filtersOf(query), query), toAdminOrder),
    );
  }
  serve(server, deskRoutes.related, async ({ params, query }) =>
    mapPage(await relatedOrders(sql, params.orderId, query), toAdminOrder),
  );
  serve(server, deskRoutes.findPayable, ({ body }) => findPayable(sql, body));

  serve(server, deskRoutes.exportOrders, async ({ query, reply }) => {
    const csv = await exportOrders(sql, query);
    void reply
      .type('text/csv; charset=utf-8')
      .header('content-disposition', `attachment; filename="comenzi-${dayOf(now())}.csv"`);
    return csv;
  });
}

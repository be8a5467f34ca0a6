import { providerBalanceRoutes } from '@rigshop/contracts/payments';
import { dayOf } from '@rigshop/romania/calendar';
import { pageOf, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { listBalances, listEntries, markPaidOut } from './balances';

export function providerBalanceApi(server: Server, { database, now }: Dependencies): void {
  serve(server, providerBalanceRoutes.list, async ({ query }) =>
    pageOf(await listBalances(database.manager, dayOf(now())), query),
  );
  serve(server, providerBalanceRoutes.entries, ({ params, query }) =>
    listEntries(database.manager, params.provider, query),
  );
  serve(server, providerBalanceRoutes.markPaid, ({ params, body, staff }) =>
    database.transaction((sql) => markPaidOut(sql, { ...params, ...body }, staff, dayOf(now()))),
  );
}

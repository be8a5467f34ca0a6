import { debtRoutes } from '@rigshop/contracts/orders';
import { dayOf } from '@rigshop/romania/calendar';
import { mapPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { commitChange } from '../lifecycle/commit-change';
import { listDebtors, ordersOfDebtor, totalDebts } from './list-debts';
import { remind, toDebtView } from './remind';

export function debtApi(server: Server, dependencies: Dependencies): void {
  const { database, now } = dependencies;
  const sql = database.manager;

  serve(server, debtRoutes.debtors, ({ query }) => listDebtors(sql, query, dayOf(now())));
  serve(server, debtRoutes.totals, ({ query }) => totalDebts(sql, query, dayOf(now())));
  serve(server, debtRoutes.debts, async ({ params, query }) =>
    mapPage(await ordersOfDebtor(sql, params.orderId, query), (order) => toDebtView(order, now())),
  );
  serve(server, debtRoutes.remind, async (call) =>
    toDebtView(await commitChange(dependencies, call, remind(now())), now()),
  );
}

import { costRoutes } from '@rigshop/contracts/payments';
import { toRon } from '@rigshop/money';
import { withIsoTimes } from '@rigshop/service-kit/database';
import { mapPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { pageOfTable } from '@rigshop/service-kit/table';
import { Costs } from '../db/costs';
import type { Dependencies } from '../dependencies';

export function costApi(server: Server, { database }: Dependencies): void {
  serve(server, costRoutes.list, async ({ params: { orderId }, query }) => {
    const page = await pageOfTable(database.manager, Costs, query, {
      where: { orderId },
      order: { position: 'ASC' },
    });
    return mapPage(page, (cost) => ({ ...withIsoTimes(cost), amount: toRon(cost.amount) }));
  });
}

import { customerRoutes } from '@rigshop/contracts/orders';
import { hasPermission } from '@rigshop/contracts/roles';
import { dayOf } from '@rigshop/romania/calendar';
import { mapPage, pageOf, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { toAdminOrder } from '../lifecycle/views';
import { readMachines } from './machines';
import { readContacts } from './read-contacts';
import { customerKeyAt, readAccount, readCustomerHistory, readCustomers } from './read-customers';
import { searchCustomers } from './search-customers';

export function customerApi(server: Server, dependencies: Dependencies): void {
  const { database, now } = dependencies;
  const sql = database.manager;

  serve(server, customerRoutes.search, async ({ body }) => {
    const { rows: keys, total } = await searchCustomers(sql, body);
    return { rows: await readCustomers(sql, keys, dayOf(now())), total };
  });
  serve(server, customerRoutes.lookUp, async ({ body, staff }) => {
    const jobsOnly = !hasPermission(staff.role, 'orders.manage');
    const { rows: keys, total } = await searchCustomers(sql, { ...body, jobsOnly });
    return { rows: [...(await readContacts(sql, keys, jobsOnly)).values()], total };
  });
  serve(server, customerRoutes.read, async ({ params }) =>
    readAccount(sql, await customerKeyAt(sql, params.orderId), dayOf(now())),
  );
  serve(server, customerRoutes.history, async ({ params, query }) =>
    mapPage(await readCustomerHistory(sql, await customerKeyAt(sql, params.orderId), query), toAdminOrder),
  );
  serve(server, customerRoutes.machines, async ({ params, query, language }) =>
    pageOf(await readMachines(dependencies, await customerKeyAt(sql, params.orderId), language), query),
  );
}

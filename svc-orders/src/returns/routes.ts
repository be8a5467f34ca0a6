import { returnRoutes } from '@rigshop/contracts/orders';
import { isOpenReturn } from '@rigshop/contracts/order-rules';
import { grantOf } from '@rigshop/service-kit/grants';
import { GRANT_READING_HEADER, mayChange } from '@rigshop/service-kit/identity';
import { mapPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { amendAtOnce } from '../edits/amend-hold';
import { commitChange, momentOf } from '../lifecycle/commit-change';
import { lookUpOrder } from '../lifecycle/find-orders';
import { listReturns } from './list-returns';
import { toAdminReturn, toReturnView } from './views';
import { returnIdFor, withdraw } from './withdraw';

export function returnApi(server: Server, dependencies: Dependencies): void {
  const { database, now } = dependencies;

  serve(server, returnRoutes.withdraw, async ({ body, headers, caller, language, reply }) => {
    const { id: orderId } = await lookUpOrder(database.manager, body);
    const id = returnIdFor(body, headers['idempotency-key']);
    const declare = withdraw(id, body, await momentOf(dependencies), mayChange(caller, orderId));
    const order = await commitChange(dependencies, { params: { orderId }, staff: null }, declare);
    const request = order.returns.find((each) => each.id === id) ?? order.returns.findLast(isOpenReturn);
    if (!request) throw new Error('The withdrawal left no return');
    if (order.edits.at(-1)?.returnId === id) await amendAtOnce(dependencies, order);
    void reply.header(GRANT_READING_HEADER, grantOf(order));
    return toReturnView(order, request, language, true);
  });

  serve(server, returnRoutes.list, async ({ query, language }) =>
    mapPage(await listReturns(database.manager, query), ({ order, request }) =>
      toAdminReturn(order, request, language, now()),
    ),
  );
}

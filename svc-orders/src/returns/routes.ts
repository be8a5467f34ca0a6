import { returnRoutes } from '@rigshop/contracts/orders';
import { isOpenReturn } from '@rigshop/contracts/order-rules';
import { grantOf } from '@rigshop/service-kit/grants';
import { GRANT_READING_HEADER, mayChange } from '@rigshop/service-kit/identity';
import { sendPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { commitChange, momentOf } from '../lifecycle/commit-change';
import { lookUpOrder } from '../lifecycle/find-orders';
import { toAdminOrderWithItems, toOrderWithItems } from '../lifecycle/views';
import { advanceReturn, giveIban } from './advance-return';
import { listReturns } from './list-returns';
import { returnIdFor, unlessKeyReused } from './return-id';
import { toAdminReturn, toReturnView } from './views';
import { withdraw } from './withdraw';

export function returnApi(server: Server, dependencies: Dependencies): void {
  const { database, now } = dependencies;

  serve(server, returnRoutes.withdraw, async ({ body, headers, caller, language, reply }) => {
    const { id: orderId } = await lookUpOrder(database.manager, body);
    const id = returnIdFor(body, headers['idempotency-key']);
    const order = await commitChange(
      dependencies,
      orderId,
      unlessKeyReused(id, withdraw(id, body, await momentOf(dependencies), mayChange(caller, orderId))),
      null,
    );
    const request = order.returns.find((each) => each.id === id) ?? order.returns.findLast(isOpenReturn);
    if (!request) throw new Error('The withdrawal left no return');
    void reply.header(GRANT_READING_HEADER, grantOf(order));
    return toReturnView(order, request, language, true);
  });

  serve(server, returnRoutes.giveIban, async ({ params: { orderId, returnId }, body, staff, language }) =>
    toOrderWithItems(
      await commitChange(dependencies, orderId, giveIban(returnId, body.iban, true), staff),
      language,
    ),
  );

  serve(server, returnRoutes.list, async ({ query, language, reply }) =>
    sendPage(reply, await listReturns(database.manager, query)).map(({ order, request }) =>
      toAdminReturn(order, request, language, now()),
    ),
  );

  serve(server, returnRoutes.advance, async ({ params: { orderId, returnId }, body, staff, language }) =>
    toAdminOrderWithItems(
      await commitChange(dependencies, orderId, advanceReturn(returnId, body), staff),
      language,
      now(),
    ),
  );
}

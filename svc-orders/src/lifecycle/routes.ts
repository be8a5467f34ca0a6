import type { StaffMember } from '@rigshop/contracts/gateway';
import { orderRoutes, type OrderWithItems } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { sendPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { releaseAtOnce } from '../checkout/abandon';
import type { OrderRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { changeOrder } from './change-order';
import { addBillingAddress, claimPayment, takeStep, type Decision } from './changes';
import { listOrders, readOrder, readOrderOrDraft } from './find-orders';
import { toSnapshot } from './order-row';
import { setStatus } from './set-status';
import { toAdminOrder, toAdminOrderWithItems, toOrderWithItems } from './views';

interface OrderCall {
  params: { orderId: string };
  staff: StaffMember | null;
  language: Language;
}

export function lifecycleApi(server: Server, dependencies: Dependencies): void {
  const { database } = dependencies;

  async function change({ params, staff }: OrderCall, decide: Decision): Promise<OrderRow> {
    const order = await database.transaction((sql) => changeOrder(sql, params.orderId, decide, staff));
    if (order.fulfilmentState === 'cancelled') await releaseAtOnce(dependencies, order.holdId);
    return order;
  }

  async function changeAndShow(call: OrderCall, decide: Decision): Promise<OrderWithItems> {
    return toOrderWithItems(await change(call, decide), call.language);
  }

  serve(server, orderRoutes.read, async ({ params, language }) =>
    toOrderWithItems(await readOrderOrDraft(database.manager, params.orderId), language),
  );
  serve(server, orderRoutes.cancel, (call) =>
    changeAndShow(call, setStatus('cancelled', { asStaff: !!call.staff })),
  );
  serve(server, orderRoutes.setStatus, (call) =>
    changeAndShow(call, setStatus(call.body.status, { asStaff: !!call.staff })),
  );
  serve(server, orderRoutes.claimPayment, (call) => changeAndShow(call, claimPayment));
  serve(server, orderRoutes.addBillingAddress, (call) => changeAndShow(call, addBillingAddress(call.body)));

  for (const route of [orderRoutes.list, orderRoutes.listAtPublicPath]) {
    serve(server, route, async ({ query, reply }) =>
      sendPage(reply, await listOrders(database.manager, query)).map(toAdminOrder),
    );
  }
  serve(server, orderRoutes.readAsStaff, async ({ params, language }) =>
    toAdminOrderWithItems(await readOrder(database.manager, params.orderId), language),
  );
  serve(server, orderRoutes.fulfil, async (call) =>
    toAdminOrderWithItems(await change(call, takeStep(call.body)), call.language),
  );
  serve(server, orderRoutes.snapshot, async ({ params }) =>
    toSnapshot(await readOrder(database.manager, params.orderId)),
  );
}

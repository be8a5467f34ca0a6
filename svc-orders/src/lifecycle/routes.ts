import {
  orderAccountRoutes,
  orderRoutes,
  returnRoutes,
  type OrderWithItems,
} from '@rigshop/contracts/orders';
import { grantOf } from '@rigshop/service-kit/grants';
import { authorize, GRANT_READING_HEADER, mayChange } from '@rigshop/service-kit/identity';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { findLockerOfOrder } from '../places/choose-locker';
import { giveIban } from '../returns/advance-return';
import { hearAccount } from '../till/hand-over';
import { changeOrder } from './change-order';
import { commitChange, momentOf, type OrderCall } from './commit-change';
import { addBillingAddress } from './correcting';
import { lookUpOrder, readOrderOrDraft } from './find-orders';
import { cancel, setStatus } from './fulfilling';
import type { Decision } from './order';
import { beginOutflow } from './outflow';
import { chooseMethod, claimPayment } from './paying';
import { toSnapshot } from './snapshots';
import { toOrderWithItems } from './views';

/** What a buyer does with their order, and what payments asks about it. */
export function lifecycleApi(server: Server, dependencies: Dependencies): void {
  const { database, settings, now } = dependencies;

  const change = async (call: OrderCall, decide: Decision): Promise<OrderWithItems> =>
    toOrderWithItems(await commitChange(dependencies, call, decide), call.language);
  const cancelled = (call: OrderCall): Promise<OrderWithItems> =>
    change(call, cancel(call.staff ? 'staff' : 'buyer', now()));

  serve(server, orderRoutes.read, async ({ params: { orderId }, caller, language }) => {
    const order = await readOrderOrDraft(database.manager, orderId);
    return toOrderWithItems(order, language, !mayChange(caller, orderId));
  });
  serve(server, orderRoutes.lookUp, async ({ body, language, reply }) => {
    const order = await lookUpOrder(database.manager, body);
    void reply.header(GRANT_READING_HEADER, grantOf(order));
    return toOrderWithItems(order, language, true);
  });

  serve(server, orderRoutes.cancel, cancelled);
  serve(server, orderRoutes.leaveProvider, ({ params, reply }) => {
    void reply.header('location', `/payment-options/${encodeURIComponent(params.orderId)}`);
  });
  serve(server, orderRoutes.setStatus, async (call) => {
    if (call.body.status === 'cancelled') return cancelled(call);
    return change(call, call.staff ? setStatus(call.body.status, await momentOf(dependencies)) : () => null);
  });
  serve(server, orderRoutes.choosePaymentMethod, async (call) => {
    const locker = await findLockerOfOrder(database.manager, call.params.orderId);
    return change(call, chooseMethod(call.body.paymentMethod, await settings(), locker));
  });
  serve(server, orderRoutes.claimPayment, (call) => change(call, claimPayment(now())));
  serve(server, orderRoutes.markPaid, (call) => change(call, claimPayment(now(), call.body.paymentMethod)));
  serve(server, orderRoutes.notifyShop, (call) => {
    authorize('order', call.caller, call.body.orderId);
    return change({ ...call, params: call.body }, claimPayment(now()));
  });
  serve(server, orderRoutes.addBillingAddress, (call) => change(call, addBillingAddress(call.body)));
  serve(server, returnRoutes.giveIban, (call) =>
    change(call, giveIban(call.params.returnId, call.body.iban, true)),
  );

  serve(server, orderRoutes.snapshot, async ({ params }) =>
    toSnapshot(await readOrder(database.manager, params.orderId)),
  );
  serve(server, orderAccountRoutes.beginOutflow, async ({ params, body }) => {
    await database.transaction((sql) => changeOrder(sql, params.orderId, beginOutflow(body), null));
  });
  serve(server, orderAccountRoutes.update, async ({ params, body }) => {
    await database.transaction((sql) => hearAccount(sql, params.orderId, body, now()));
  });
  serve(server, orderRoutes.beginPayment, async (call) =>
    toSnapshot(
      await commitChange(dependencies, call, chooseMethod(call.body.paymentMethod, await settings())),
    ),
  );
}

import {
  orderRoutes,
  returnRoutes,
  type AdminOrderWithItems,
  type OrderCorrection,
} from '@rigshop/contracts/orders';
import { invalid } from '@rigshop/service-kit/errors';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { rehold } from '../checkout/rehold';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { requireLocker } from '../places/choose-locker';
import { advanceReturn } from '../returns/advance-return';
import { restock } from '../returns/restock';
import { findBuyerVat } from '../vat/buyer-vat';
import { followingCompany, reviewVat } from '../vat/reprice';
import { commitChange, momentOf, type OrderCall } from './commit-change';
import { correct } from './correcting';
import { takeStep } from './fulfilling';
import type { Decision } from './order';
import { reopen } from './reopen';
import { unlessStale } from './unless-stale';
import { toAdminOrderWithItems } from './views';

export function staffOrderApi(server: Server, dependencies: Dependencies): void {
  const { database, now } = dependencies;

  const change = async (call: OrderCall, decide: Decision): Promise<AdminOrderWithItems> =>
    toAdminOrderWithItems(await commitChange(dependencies, call, decide), call.language, now());

  async function withVat({ params }: OrderCall, body: OrderCorrection, decide: Decision): Promise<Decision> {
    if (body.company === undefined && !body.billingAddress) return decide;
    const { lines, details } = await readOrder(database.manager, params.orderId);
    const { company = details.company, billingAddress = details.billingAddress } = body;
    const buyerVat = await findBuyerVat(dependencies.catalog, { company, billingAddress }, lines);
    return followingCompany(decide, buyerVat, await momentOf(dependencies), body.expectedTotal);
  }

  serve(server, orderRoutes.readAsStaff, async ({ params, language }) =>
    toAdminOrderWithItems(await readOrder(database.manager, params.orderId), language, now()),
  );
  serve(server, orderRoutes.fulfil, async (call) =>
    change(call, unlessStale(call.body, takeStep(call.body, await momentOf(dependencies)))),
  );
  serve(server, orderRoutes.correct, async (call) => {
    const { lockerId, shippingAddress } = call.body;
    if (lockerId && shippingAddress) throw invalid({ lockerId: 'Give a locker or an address, not both' });
    const locker = lockerId ? await requireLocker(database.manager, lockerId) : undefined;
    return change(call, await withVat(call, call.body, unlessStale(call.body, correct(call.body, locker))));
  });
  serve(server, orderRoutes.reviewVat, async (call) =>
    change(call, reviewVat(call.body, await momentOf(dependencies))),
  );
  serve(server, returnRoutes.advance, (call) => change(call, advanceReturn(call.params.returnId, call.body)));
  serve(server, orderRoutes.restock, (call) =>
    change(call, restock(call.body.lines, call.headers['idempotency-key'], call.body.serials)),
  );
  serve(server, orderRoutes.reopen, async ({ params, staff, language }) => {
    const wanted = reopen(await dependencies.settings(), now());
    return toAdminOrderWithItems(await rehold(dependencies, params.orderId, wanted, staff), language, now());
  });
}

import type { StaffMember } from '@rigshop/contracts/gateway';
import { orderRoutes, type AdminOrderWithItems } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { rehold } from '../checkout/rehold';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { restock } from '../returns/restock';
import { commitChange, momentOf } from './commit-change';
import { correct } from './correcting';
import { takeStep } from './fulfilling';
import type { Decision } from './order';
import { reopen } from './reopen';
import { unlessStale } from './unless-stale';
import { toAdminOrderWithItems } from './views';

interface StaffCall {
  params: { orderId: string };
  staff: StaffMember;
  language: Language;
}

export function staffOrderApi(server: Server, dependencies: Dependencies): void {
  const { database, now } = dependencies;

  async function change(
    { params, staff, language }: StaffCall,
    decide: Decision,
  ): Promise<AdminOrderWithItems> {
    return toAdminOrderWithItems(
      await commitChange(dependencies, params.orderId, decide, staff),
      language,
      now(),
    );
  }

  serve(server, orderRoutes.readAsStaff, async ({ params, language }) =>
    toAdminOrderWithItems(await readOrder(database.manager, params.orderId), language, now()),
  );
  serve(server, orderRoutes.fulfil, async (call) =>
    change(call, unlessStale(call.body, takeStep(call.body, await momentOf(dependencies)))),
  );
  serve(server, orderRoutes.correct, (call) => change(call, unlessStale(call.body, correct(call.body))));
  serve(server, orderRoutes.restock, (call) =>
    change(call, restock(call.body.lines, call.headers['idempotency-key'])),
  );
  serve(server, orderRoutes.reopen, async ({ params, staff, language }) => {
    const wanted = reopen(await dependencies.settings(), now());
    return toAdminOrderWithItems(await rehold(dependencies, params.orderId, wanted, staff), language, now());
  });
}

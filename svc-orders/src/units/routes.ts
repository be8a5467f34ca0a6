import { supplierClaimRoutes, type SupplierClaim } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { faultyUnitRoutes } from '@rigshop/contracts/orders';
import type { Sql } from '@rigshop/service-kit/database';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { lockOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { asJob } from '../workshop/transitions';
import { claimedDevice, returnedUnit, type FaultyUnit } from './faulty-units';

interface Call {
  body: { fault: string };
  headers: { 'idempotency-key'?: string };
  staff: StaffMember;
}

export function faultyUnitApi(server: Server, { database, catalog }: Dependencies): void {
  /** Under the order's lock, so that a unit is not restocked and sent away at once. The order does not change. */
  function claim(
    { body, headers, staff }: Call,
    find: (sql: Sql) => Promise<FaultyUnit>,
  ): Promise<SupplierClaim> {
    const asked = { fault: body.fault, staff, key: headers['idempotency-key'] };
    return database.transaction(async (sql) =>
      catalog(supplierClaimRoutes.openForSold, { body: { ...(await find(sql)), ...asked } }),
    );
  }

  serve(server, faultyUnitRoutes.fromReturn, (call) =>
    claim(call, async (sql) => returnedUnit(await lockOrder(sql, call.params.orderId), call.body)),
  );
  serve(server, faultyUnitRoutes.fromJob, (call) =>
    claim(call, async (sql) => {
      const order = asJob(await lockOrder(sql, call.params.orderId));
      return claimedDevice(order, await lockOrder(sql, order.job.claim?.orderId ?? order.id));
    }),
  );
}

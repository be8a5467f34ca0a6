import { serialEvents } from '@rigshop/contracts/orders';
import type { Sql } from '@rigshop/service-kit/database';
import { publish } from '@rigshop/service-kit/outbox';
import type { Order } from '../lifecycle/order';
import { movedUnits } from './places';

/** The catalog learns where serials are only from these, so what it knows is never ahead of a commit. */
export async function announceUnits(sql: Sql, before: Order, after: Order): Promise<void> {
  const { id, revision, job } = after;
  const units = movedUnits(before, after);
  if (units.length > 0) await publish(sql, serialEvents.moved, { orderId: id, revision, units });

  if (!job?.claim || job.claim.outcome === before.job?.claim?.outcome) return;
  const { outcome, parts, replacementSerial } = job.claim;
  // A replacement that took nothing from the stock is the supplier's.
  if (outcome === 'refund' || (outcome === 'replacement' && parts.length > 0))
    await publish(sql, serialEvents.deviceKept, {
      jobId: id,
      isRefunded: outcome === 'refund',
      replacementSerial,
    });
}

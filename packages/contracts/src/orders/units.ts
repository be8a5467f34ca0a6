import { z } from 'zod';
import { typedSerial } from '../catalog/serials';
import { faultReport, supplierClaim } from '../catalog/supplier-claims';
import { event } from '../event';
import { route, routesOf } from '../route';
import { idempotencyHeaders, unlessBlank } from '../wire';
import { lineNumber } from './lines';

const unitPlace = z
  .enum(['reserved', 'sold', 'faulty', 'restocked', 'released'])
  .describe('`faulty` came back and is not on sale. `released` is on the order no more');
export type UnitPlace = z.infer<typeof unitPlace>;

const placedUnit = z.object({ serial: z.string(), productId: z.int(), place: unitPlace });
export type PlacedUnit = z.infer<typeof placedUnit>;

const movedSerials = z.object({
  orderId: z.string(),
  revision: z.int().describe('For one order and serial, the highest is the last word'),
  units: z.array(placedUnit).describe('Those whose place this revision changed'),
});
export type MovedSerials = z.infer<typeof movedSerials>;

const keptDevice = z.object({
  jobId: z.string(),
  isRefunded: z.boolean(),
  replacementSerial: z.string().nullable(),
});
export type KeptDevice = z.infer<typeof keptDevice>;

export const serialEvents = {
  moved: event('serials.moved', movedSerials),
  /** The shop replaced or refunded a claimed device out of its own means, so the faulty one is the shop's. */
  deviceKept: event('serials.device_kept', keptDevice),
};

const returnedFault = faultReport.extend({
  line: lineNumber.optional().describe('Not needed with a serial'),
  serial: unlessBlank(typedSerial.optional()),
});
export type ReturnedFault = z.infer<typeof returnedFault>;

const opening = { headers: idempotencyHeaders, status: 201, reply: supplierClaim } as const;

export const faultyUnitRoutes = routesOf('orders', ['orders', 'products'], {
  fromReturn: route('POST /api/admin/orders/:orderId/supplier-claims', {
    ...opening,
    permission: 'stock.move',
    summary: 'Open a claim with the supplier for a unit that came back and was not restocked',
    body: returnedFault,
  }),
  fromJob: route('POST /api/admin/service-orders/:orderId/supplier-claims', {
    ...opening,
    permission: 'jobs.manage',
    summary: "Open a claim with the supplier for a warranty job's device",
    body: faultReport,
  }),
});

import { z } from 'zod';
import { instant, ron } from '../wire';
import { awbPurpose, awbState, courierName, parcelStage } from './awbs';
import { lineQuantity, shipment } from './lines';
import { parcelEnd } from './states';

/** What a courier carries for an order: one of its shipments, or something on its way to or from the workshop. */
export const parcel = z.object({
  purpose: awbPurpose,
  shipment: z.int().nullable(),
  awbId: z.uuid().nullable().describe('Null where staff typed the tracking number'),
  ...shipment.pick({ courier: true, trackingNumber: true, trackingUrl: true, leftAt: true }).shape,
  stage: parcelStage.describe('As the courier last said, or as staff marked it'),
  lines: z.array(lineQuantity.extend({ name: z.string() })),
  scans: z.array(z.object({ at: instant, stage: parcelStage })).describe('Oldest first'),
  lockerCode: z.string().nullable().describe('Not shown to someone who only looked the order up'),
});
export type Parcel = z.infer<typeof parcel>;

export const adminParcel = parcel.extend({
  awb: z
    .object({
      courier: courierName,
      state: awbState,
      ramburs: ron,
      isCancellable: z.boolean(),
      isOutdated: z.boolean().describe('The order no longer says what the courier was told'),
      silentDays: z.int().describe('Working days with no news, once that is too long; otherwise 0'),
      lastScan: z.string().nullable().describe("In the courier's own words"),
    })
    .nullable(),
  nextSteps: z.array(parcelEnd),
});
export type AdminParcel = z.infer<typeof adminParcel>;

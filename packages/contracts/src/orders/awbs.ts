import { z } from 'zod';
import { COURIER_NAMES, PARCEL_STAGES } from '../couriers';
import { bani, instant } from '../wire';

export const courierName = z.enum(COURIER_NAMES);
export const parcelStage = z.enum(PARCEL_STAGES);

export const awbPurpose = z
  .enum(['delivery', 'return', 'send_back'])
  .describe('`return` brings something from the customer, and `send_back` takes what is theirs to them');
export type AwbPurpose = z.infer<typeof awbPurpose>;

export const awbState = z
  .enum(['making', 'made', 'cancelling', 'cancelled'])
  .describe('`making` and `cancelling` wait for the courier to answer');
export type AwbState = z.infer<typeof awbState>;

/** A waybill that the shop asked a connected courier for. */
export const awb = z.object({
  id: z.uuid(),
  purpose: awbPurpose,
  courier: courierName,
  state: awbState,
  number: z.string().nullable(),
  createdAt: instant,
  shipment: z.int().nullable().describe('The shipment that left with it. Cancelling the AWB takes that back'),
  ramburs: bani,
  cost: bani.nullable().describe('With VAT, as the courier priced it'),
  stage: parcelStage,
  lockerCode: z.string().nullable().describe('Opens a locker for a return'),
});
export type Awb = z.infer<typeof awb>;

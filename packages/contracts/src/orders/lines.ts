import { z } from 'zod';
import { pricedLine } from '../catalog/holds';
import { bani, instant } from '../wire';
import { fulfilmentState } from './states';

export const MAX_LINE_NUMBER = 999;

export const lineNumber = z
  .int()
  .min(0)
  .max(MAX_LINE_NUMBER)
  .describe("The line's number in the order, from 0");

/** Some of a line's units. */
export const lineQuantity = z.object({ line: lineNumber, quantity: z.int() });
export type LineQuantity = z.infer<typeof lineQuantity>;

export const namedProduct = pricedLine.pick({ id: true, sku: true, name: true });

const orderUnit = z.object({
  serial: z.string().nullable().describe('Only a unit that a claim supplied can lack one'),
  state: z
    .enum(['sold', 'returned', 'replaced', 'fitted'])
    .describe("`fitted` is a part that a repair under warranty put into the line's item"),
  returnId: z.uuid().nullable().describe('The return that it came back with'),
  shipment: z.int().optional().describe('The one that it left in'),
  back: z
    .enum(['exchanged', 'restocked'])
    .optional()
    .describe('`exchanged` came back, the buyer got another, and it is not on sale. `restocked` is'),
  supplied: z
    .object({
      jobId: z.string(),
      holdId: z.string(),
      product: namedProduct,
      restocked: z.boolean(),
      exchanges: z.int().optional().describe('How often it came back, and the buyer got another like it'),
    })
    .nullable()
    .describe('Set when a warranty claim supplied it, from its own hold and perhaps as another product'),
});
export type OrderUnit = z.infer<typeof orderUnit>;

export const taxedAmount = z.object({
  total: bani,
  vatRate: z.number().nullable().describe('Percent; null when the seller is exempt'),
  vat: bani,
});

/** Its `total` and `vat` are after its discount. */
export const orderLine = pricedLine.extend({
  line: lineNumber,
  discount: bani,
  ...taxedAmount.shape,
  reverseCharge: z
    .literal(true)
    .optional()
    .describe('The buyer accounts for its VAT, so its `total` is net, and its `vatRate` and `vat` are 0'),
  units: z.array(orderUnit).describe('Those that are known one by one'),
  restocked: z.int().describe('Units that went back on sale. It only grows'),
  bookingId: z.string().nullable().describe('The job that was booked for a service in the cart'),
});
export type OrderLine = z.infer<typeof orderLine>;

/** Goods that left together, by courier or over the counter. */
export const shipment = z.object({
  number: z.int().describe('From 1, within the order'),
  state: fulfilmentState.extract(['shipped', 'delivered', 'picked_up', 'refused', 'lost']),
  courier: z.string().nullable(),
  trackingNumber: z.string().nullable(),
  trackingUrl: z.string().nullable(),
  leftAt: instant,
  handedOverAt: instant.nullable(),
  lines: z.array(lineQuantity),
});
export type Shipment = z.infer<typeof shipment>;

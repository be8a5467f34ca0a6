import { z } from 'zod';
import { event } from '../event';
import { bani } from '../wire';

const saleCost = z.object({
  orderId: z.string().describe("An order's or a job's number"),
  productId: z.int(),
  category: z.string().nullable(),
  units: z.int().describe('That left for it, less those that are back on sale'),
  recovered: z.int().describe('Of those units, the faulty ones that a supplier has made good to the stock'),
  cost: bani.nullable().describe('Of the units that were not recovered, net of VAT. Null when unknown'),
  revision: z.int().describe('For one order and product, the highest is the last word'),
});
export type SaleCost = z.infer<typeof saleCost>;

export const costEvents = {
  /** When goods leave or come back, and again when a late invoice changes what they cost. */
  costed: event('goods.costed', z.object({ sales: z.array(saleCost) })),
};

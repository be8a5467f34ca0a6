import { z } from 'zod';
import { event } from '../event';
import { day } from '../wire';

export const backorderKind = z
  .enum(['order', 'repair'])
  .describe(
    "What the shelf lacks may be waited for: by an order where the shop sells from a supplier's stock, by a repair where any supplier offers it",
  );
export type BackorderKind = z.infer<typeof backorderKind>;

export const awaitedGoods = z.object({
  productId: z.int(),
  quantity: z.int().describe('Units that are not on the shelf. Zero once all have come'),
  dueOn: day.nullable().describe('When they should be, where a supplier said so'),
  revision: z.int().describe('For one order and product, the highest is the last word'),
});
export type AwaitedGoods = z.infer<typeof awaitedGoods>;

export const backorderEvents = {
  changed: event('backorder.changed', z.object({ orderId: z.string(), awaited: z.array(awaitedGoods) })),
};

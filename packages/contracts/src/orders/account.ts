import { z } from 'zod';
import { accountSnapshot } from '../payments/events';
import { route, routesOf } from '../route';

const outflow = z.object({
  sequence: z.int().describe('The first of the account that will show it'),
  hadLeft: z.boolean().describe('Whether the goods had left when it was asked for'),
  refundTerms: z.string().optional().describe('What a refund was worked out from'),
});
export type Outflow = z.infer<typeof outflow>;

export const orderAccountRoutes = routesOf('orders', ['orders'], {
  beginOutflow: route('POST /internal/orders/:orderId/outflows', {
    access: 'service',
    summary: 'Hold the goods until the order has heard how a refund or a reversal ended, or refuse it',
    body: outflow,
  }),
  update: route('POST /internal/orders/:orderId/account', {
    access: 'service',
    summary: 'Tell an order its committed account, ahead of the event that carries the same',
    body: accountSnapshot.omit({ orderId: true }),
  }),
});

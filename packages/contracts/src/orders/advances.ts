import { z } from 'zod';
import { route, routesOf } from '../route';
import { numeric, ronInput } from '../wire';
import { adminOrderWithItems } from './order';

const advanceRequest = z
  .strictObject({
    amount: numeric(ronInput).optional().describe('With anything that is paid already. 0 asks for none'),
    percent: numeric(z.number().min(1).max(99)).optional().describe("Of the order's total as it is now"),
  })
  .refine(({ amount, percent }) => (amount === undefined) !== (percent === undefined), {
    path: ['amount'],
    message: 'Give an amount or a percent',
  });
export type AdvanceRequest = z.infer<typeof advanceRequest>;

export const advanceRoutes = routesOf('orders', ['orders', 'payments', 'mails'], {
  ask: route('PUT /api/admin/orders/:orderId/advance', {
    permission: 'orders.manage',
    summary: 'Ask the buyer of an unpaid order for an advance, and for the rest afterwards',
    body: advanceRequest,
    reply: adminOrderWithItems,
  }),
});

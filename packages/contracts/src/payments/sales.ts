import { z } from 'zod';
import { lineType } from '../catalog/holds';
import { route, routesOf } from '../route';
import { day, nearDay, ron } from '../wire';

export const MAX_PERIOD_DAYS = 1830;

export const period = z.object({
  from: nearDay,
  to: nearDay.describe('Included. Days are cut in Bucharest'),
});
export type Period = z.infer<typeof period>;

const takings = z.object({
  received: ron,
  refunded: ron,
  revenue: ron.describe('Received less refunded, with VAT and delivery'),
  orders: z.int().describe('Those that became paid in full, less those that were refunded in full'),
});
export type Takings = z.infer<typeof takings>;

export const salesReport = z.object({
  days: z.array(takings.extend({ day })).describe('Every day of the period, oldest first'),
  total: takings,
  bestSellers: z
    .array(z.object({ type: lineType, id: z.int(), name: z.string(), units: z.int(), revenue: ron }))
    .describe('The ten with the most revenue, after coupons and refunds'),
  otherItems: ron.describe('The revenue of all other products and services'),
  unassigned: ron.describe(
    'Delivery, part payments and surpluses. With the two above, it makes up the total',
  ),
});
export type SalesReport = z.infer<typeof salesReport>;

export const salesRoutes = routesOf('payments', ['payments'], {
  report: route('GET /api/admin/sales', {
    permission: 'sales.read',
    summary: "A period's revenue, orders and best sellers, from the ledger and net of refunds",
    query: period,
    reply: salesReport,
  }),
});

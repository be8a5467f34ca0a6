import { z } from 'zod';
import { restricted, route, routesOf } from '../route';
import { growing, instant, paging, ron } from '../wire';

export const costKind = growing(
  z
    .enum(['parcel', 'payout_fee', 'transfer_fee', 'provider_fee'])
    .describe(
      "An AWB's price, the order's share of what a courier or a bank kept from a credit, or a payment provider's fee",
    ),
);
export type CostKind = z.infer<typeof costKind>;

const cost = z.object({
  id: z.uuid(),
  kind: costKind,
  amount: restricted('sales.read', ron.describe('RON, with VAT. A negative one takes an earlier cost back')),
  payee: z.string().describe('Who charged it, where that is known'),
  reference: z.string().describe("The AWB, the statement's day, or the provider's id"),
  recordedAt: instant,
});

export const costRoutes = routesOf('payments', ['payments'], {
  list: route('GET /api/admin/payments/:orderId/costs', {
    permission: 'sales.read',
    summary: 'What an order cost to deliver and to collect, oldest first',
    query: paging,
    reply: z.array(cost),
  }),
});

import { z } from 'zod';
import { refusingMisspelt } from '../misspelt-fields';
import { tillBasket } from '../orders/till';
import { route, routesOf } from '../route';
import { idempotencyHeaders, line, numeric, ron, ronInput } from '../wire';

const newTillSale = tillBasket.extend({
  card: numeric(ronInput).default(0).describe('The part that is paid by card. The rest is cash'),
  tendered: numeric(ronInput)
    .optional()
    .describe('The cash that the buyer handed over. Unless given, the exact sum'),
  fiscalReceipt: line(40)
    .default('')
    .describe("The number of the cash register's receipt. A day takes each once"),
});
export type NewTillSale = z.infer<typeof newTillSale>;

const tillSale = z.object({ orderId: z.string(), total: ron, cash: ron, card: ron, change: ron });
export type TillSale = z.infer<typeof tillSale>;

export const tillRoutes = routesOf('payments', ['payments'], {
  sell: route('POST /api/admin/till-sales', {
    permission: 'payments.manage',
    summary: 'Sell goods from the shelf: make the order, record its cash and card, and hand it over',
    headers: idempotencyHeaders,
    body: refusingMisspelt(newTillSale),
    status: 201,
    reply: tillSale,
  }),
});

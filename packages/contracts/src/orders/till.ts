import { z } from 'zod';
import { MAX_CART_LINES } from '../catalog/holds';
import { staffMember } from '../gateway';
import { refusingMisspelt } from '../misspelt-fields';
import { route, routesOf } from '../route';
import { bani, language, line, numeric, ronInput } from '../wire';
import { invoiceAddress, typedCompany } from './addresses';
import { fullName, optionalEmail } from './checkout';
import { typedSerials } from './lifecycle';
import { orderSnapshot } from './snapshot';
import { asStaffLine, priceReason, typedLine } from './staff-lines';

const scannedLine = typedLine.extend({
  serials: typedSerials.default([]).describe('One for each unit of a product that needs them'),
});

const tillLine = asStaffLine(refusingMisspelt(scannedLine)).refine(
  ({ productId, serials }) => productId !== undefined || serials.length === 0,
  {
    path: ['serials'],
    message: 'Only a product has serial numbers',
  },
);

const tillInvoice = z.strictObject({
  fullName: fullName.optional().describe('Not needed with a company'),
  company: typedCompany.nullish(),
  billingAddress: invoiceAddress,
  email: optionalEmail.describe('Where the invoice is sent, if anywhere'),
  phone: line(30).default(''),
  language: language.default('ro'),
});

export const tillBasket = z.object({
  items: z.array(tillLine).min(1, 'A sale needs a line').max(MAX_CART_LINES),
  priceReason,
  invoice: tillInvoice.nullish().describe('Without it the sale names nobody, and gets no invoice'),
  expectedTotal: numeric(ronInput).describe('What the buyer was told. Any other total refuses the sale'),
});
export type TillBasket = z.infer<typeof tillBasket>;

const tillOrder = z.object({
  key: z.string(),
  staff: staffMember,
  basket: tillBasket,
  cash: bani.describe('The part of the total that is paid in cash'),
  cashToday: z
    .array(z.object({ orderId: z.string(), amount: bani }))
    .describe("Today's cash from other orders, of which this buyer's counts towards the ceiling"),
});
export type TillOrder = z.infer<typeof tillOrder>;

export const tillOrderRoutes = routesOf('orders', ['orders'], {
  place: route('POST /internal/till-orders', {
    access: 'service',
    summary:
      "Place a till's order, once for its key. Its goods are handed over when it hears that it is paid",
    body: tillOrder,
    reply: orderSnapshot,
  }),
});

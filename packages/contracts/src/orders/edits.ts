import { z } from 'zod';
import { MAX_CART_LINES } from '../catalog/holds';
import { refusingMisspelt } from '../misspelt-fields';
import { route, routesOf } from '../route';
import { idempotencyHeaders, numeric, ron, ronInput, text } from '../wire';
import { deliveryAddress } from './addresses';
import { lineNumber } from './lines';
import { adminOrderWithItems, order, orderItem } from './order';
import { lockerId } from './places';
import { unitCount } from './returns';
import { staffLines } from './staff-lines';
import { deliveryMethod } from './states';

const newDelivery = z
  .strictObject({
    method: deliveryMethod,
    shippingAddress: deliveryAddress.nullish().describe('For `delivery`. By default the one that it has'),
    lockerId: lockerId.describe('For `locker`. By default the one that it has'),
    express: z.boolean().default(false),
  })
  .describe('Another way to hand it over');
export type NewDelivery = z.infer<typeof newDelivery>;

const editDraft = z.object({
  add: staffLines.default([]).describe('They become new lines'),
  remove: z
    .array(z.object({ line: lineNumber, quantity: unitCount }))
    .max(MAX_CART_LINES)
    .default([])
    .describe('The units that are taken off a line'),
  delivery: newDelivery.optional(),
  deliveryFee: numeric(ronInput)
    .optional()
    .describe("In place of the shop's rule. A clerk goes no lower than that, or than the order's fee"),
});
export type EditDraft = z.infer<typeof editDraft>;

const newEdit = editDraft.extend({
  reason: text(300).min(1, 'Say why the order changes').describe('Only staff see it'),
  expectedTotal: numeric(ronInput).optional().describe('Any other new total refuses the edit'),
  expectedEdits: z
    .int()
    .optional()
    .describe("The order's `editCount` as it was seen. Another refuses the edit"),
});
export type NewEdit = z.infer<typeof newEdit>;

const editPreview = z.object({
  order: order.describe('As it would be'),
  items: z.array(orderItem),
  surplus: ron.describe('What would go back to the buyer'),
  losesCoupon: z.boolean().describe("The order would fall below its coupon's minimum"),
  clearsSerials: z.boolean().describe('Serial numbers that were noted would have to be noted again'),
  documents: z
    .array(z.object({ kind: z.enum(['storno', 'invoice']), total: ron }))
    .describe(
      'Those that would be issued now. Of an invoice that is issued anew, the totals are before any advance',
    ),
});
export type EditPreview = z.infer<typeof editPreview>;

export const editRoutes = routesOf('orders', ['orders'], {
  preview: route('POST /api/admin/orders/:orderId/edit-previews', {
    topics: [],
    permission: 'orders.manage',
    summary: 'What an edit would come to, or why it would be refused. Nothing changes',
    body: refusingMisspelt(editDraft),
    reply: editPreview,
  }),
  edit: route('POST /api/admin/orders/:orderId/edits', {
    permission: 'orders.manage',
    summary: 'Add or remove units, or change the delivery, until the goods leave. All of it happens, or none',
    headers: idempotencyHeaders,
    body: refusingMisspelt(newEdit),
    status: 201,
    reply: adminOrderWithItems,
  }),
});

import { z } from 'zod';
import { event } from '../event';
import { restricted, route, routesOf } from '../route';
import {
  day,
  idempotencyHeaders,
  instant,
  language,
  localized,
  nearDay,
  paging,
  ron,
  rowId,
  text,
  unlessBlank,
} from '../wire';

export const MAX_PURCHASE_LINES = 500;

export const purchaseOrderState = z
  .enum(['open', 'received', 'closed', 'cancelled'])
  .describe('`closed` was received in part, and the rest is no longer awaited');
export type PurchaseOrderState = z.infer<typeof purchaseOrderState>;

const heading = z.object({
  id: z.int(),
  number: z.string(),
  supplierId: z.int(),
  supplierName: z.string(),
  state: purchaseOrderState,
  createdAt: instant,
  expectedOn: day,
  isLate: z.boolean(),
  units: z.int().describe('Ordered'),
  outstanding: z.int().describe('Units still awaited, so 0 unless it is open'),
});

const awaitedLine = z.object({
  productId: z.int(),
  name: z.string(),
  sku: z.string().nullable(),
  gtin: z.string().nullable(),
  needsSerial: z.boolean(),
  supplierCode: z.string().nullable(),
  quantity: z.int(),
  received: z.int(),
  outstanding: z.int(),
});

/** With no amounts, for whoever receives the goods. */
export const awaitedOrder = heading.extend({ lines: z.array(awaitedLine) });
export type AwaitedOrder = z.infer<typeof awaitedOrder>;

const inItsCurrency = restricted('buying.manage', z.number().nullable()).describe(
  "In the order's currency, net of VAT. Null when unknown",
);

export const listedPurchaseOrder = heading.extend({
  currency: z.string(),
  timesSent: z.int().describe('How often it was given to the mail. 0 when its supplier had no address'),
  total: inItsCurrency.describe("In the order's currency, net of VAT. Null while any line has no cost"),
});
export type ListedPurchaseOrder = z.infer<typeof listedPurchaseOrder>;

export const purchaseOrder = listedPurchaseOrder.extend({
  supplierEmail: z.string().nullable(),
  note: z.string(),
  lines: z.array(
    awaitedLine.extend({
      cost: inItsCurrency,
      unitCost: restricted('buying.manage', ron.nullable()).describe('The same, in RON'),
    }),
  ),
  receipts: z.array(
    z.object({
      id: z.int(),
      number: z.string(),
      documentNumber: z.string().nullable(),
      receivedAt: instant,
      isReversed: z.boolean(),
    }),
  ),
});
export type PurchaseOrder = z.infer<typeof purchaseOrder>;

export const newPurchaseOrder = z.strictObject({
  supplierId: rowId,
  note: text(1000).default('').describe('For the supplier'),
  lines: z
    .array(
      z.strictObject({
        productId: rowId,
        quantity: z.int().min(1).max(100_000),
        cost: z
          .number()
          .min(0)
          .max(200_000)
          .optional()
          .describe("Of one unit, net of VAT, in the supplier's currency. Without it, the offer's"),
      }),
    )
    .min(1)
    .max(MAX_PURCHASE_LINES)
    .refine(
      (lines) => new Set(lines.map(({ productId }) => productId)).size === lines.length,
      'A product takes one line',
    ),
});
export type NewPurchaseOrder = z.infer<typeof newPurchaseOrder>;

const awaitedQuery = paging.extend({
  supplierId: unlessBlank(rowId.optional()),
  search: text(200).optional().describe("Part of its number or of the supplier's name"),
});

const purchaseOrderQuery = awaitedQuery.extend({
  state: unlessBlank(z.enum([...purchaseOrderState.options, 'late']).optional()),
});
export type PurchaseOrderQuery = z.infer<typeof purchaseOrderQuery>;

const ending = z.strictObject({ tellSupplier: z.boolean().default(true).describe('By mail') }).prefault({});

const byId = z.object({ id: rowId });

export const purchaseOrderRoutes = routesOf('catalog', ['buying'], {
  create: route('POST /api/admin/purchase-orders', {
    permission: 'buying.manage',
    topics: ['buying', 'mails'],
    summary: 'Order goods from a supplier, who is mailed the order if it has an e-mail address',
    headers: idempotencyHeaders,
    body: newPurchaseOrder,
    status: 201,
    reply: purchaseOrder,
  }),
  list: route('GET /api/admin/purchase-orders', {
    permission: 'buying.manage',
    summary: 'List purchase orders, latest first',
    query: purchaseOrderQuery,
    reply: z.array(listedPurchaseOrder),
  }),
  read: route('GET /api/admin/purchase-orders/:id', {
    permission: 'buying.manage',
    summary: 'Read a purchase order, with its costs and its receipts',
    params: byId,
    reply: purchaseOrder,
  }),
  reschedule: route('PATCH /api/admin/purchase-orders/:id', {
    permission: 'buying.manage',
    summary: 'Change the day on which an open purchase order is expected',
    params: byId,
    body: z.strictObject({ expectedOn: nearDay }),
    reply: purchaseOrder,
  }),
  send: route('POST /api/admin/purchase-orders/:id/send', {
    permission: 'buying.manage',
    topics: ['buying', 'mails'],
    summary: "Mail an open purchase order again, to its supplier's address as that now stands",
    params: byId,
    body: z
      .strictObject({
        timesSent: z.int().optional().describe('As last read, so that a repeat sends nothing'),
      })
      .prefault({}),
    reply: purchaseOrder,
  }),
  cancel: route('POST /api/admin/purchase-orders/:id/cancel', {
    permission: 'buying.manage',
    topics: ['buying', 'mails'],
    summary: 'Cancel a purchase order of which nothing has been received',
    params: byId,
    body: ending,
    reply: purchaseOrder,
  }),
  close: route('POST /api/admin/purchase-orders/:id/close', {
    permission: 'buying.manage',
    topics: ['buying', 'mails'],
    summary: 'Stop waiting for the rest of a purchase order',
    params: byId,
    body: ending,
    reply: purchaseOrder,
  }),
  listAwaited: route('GET /api/admin/awaited-deliveries', {
    permission: 'stock.move',
    summary: 'List the open purchase orders with no amounts, latest first',
    query: awaitedQuery,
    reply: z.array(heading),
  }),
  readAwaited: route('GET /api/admin/awaited-deliveries/:id', {
    permission: 'stock.move',
    summary: 'Read a purchase order with no amounts',
    params: byId,
    reply: awaitedOrder,
  }),
});

const purchaseSnapshot = heading
  .pick({ id: true, number: true, state: true, createdAt: true, expectedOn: true })
  .extend({
    revision: z.int().describe('The highest is the last word'),
    currency: z.string(),
    note: z.string(),
    timesSent: z.int().describe('Each rise asks for a mail'),
    tellsEnd: z.boolean().describe('The supplier is to be told that it was cancelled or closed'),
    supplier: z.object({
      name: z.string(),
      cui: z.string().nullable(),
      email: z.string().nullable(),
      language,
    }),
    lines: z.array(
      awaitedLine.pick({ supplierCode: true, gtin: true, quantity: true, received: true }).extend({
        name: localized,
        makerCode: z.string().nullable(),
        cost: z.number().nullable().describe("Of one unit, net of VAT, in the order's currency"),
      }),
    ),
  });
export type PurchaseSnapshot = z.infer<typeof purchaseSnapshot>;

export const purchaseEvents = {
  /** When it is made, sent again, cancelled or closed. */
  changed: event('purchase.changed', purchaseSnapshot),
};

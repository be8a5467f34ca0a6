import { z } from 'zod';
import { restricted, route, routesOf } from '../route';
import { day, idempotencyHeaders, numeric, paging, ron, rowId, unlessBlank } from '../wire';
import { listedPurchaseOrder, MAX_PURCHASE_LINES, newPurchaseOrder } from './purchase-orders';

const waitingOrder = z.object({
  orderId: z.string().describe("An order's or a job's number"),
  kind: z.enum(['order', 'repair']),
  units: z.int(),
  isFirm: z.boolean().describe('Paid, ramburs or approved'),
  dueOn: day.nullable().describe('What its buyer was promised'),
});
export type WaitingOrder = z.infer<typeof waitingOrder>;

const buyingOffer = z.object({
  supplierId: z.int(),
  code: z.string(),
  cost: restricted('buying.manage', z.number()).describe('Of one unit, net of VAT'),
  currency: z.string(),
  unitCost: restricted('buying.manage', ron),
  stock: z.int().nullable().describe('Null when the supplier does not say'),
  isFresh: z.boolean(),
  arrivesOn: day.describe('If it is ordered today'),
});
export type BuyingOffer = z.infer<typeof buyingOffer>;

const toBuyRow = z.object({
  productId: z.int(),
  name: z.string(),
  sku: z.string().nullable(),
  quantity: z.int().describe('To buy'),
  forUnpaid: z.int().describe('How many more the unpaid orders would need'),
  stock: z.int().nullable(),
  level: z.int().nullable().describe('Its low-stock level, if it is kept in stock'),
  onOrder: z.int().describe('On its way, in open purchase orders'),
  purchaseOrders: z.array(z.object({ id: z.int(), number: z.string() })).describe('Those orders'),
  waiting: z.array(waitingOrder).describe('The oldest, firm ones first'),
  moreWaiting: z.int().describe('How many others wait'),
  dueOn: day.nullable().describe('The earliest promise that nothing on its way covers'),
  supplierId: z.int().nullable().describe("That of the best offer, or else of the product's last receipt"),
  offers: z.array(buyingOffer).describe('One for each supplier, best first'),
});
export type ToBuyRow = z.infer<typeof toBuyRow>;

const toBuy = z.object({
  rows: z.array(toBuyRow).describe('What customers wait for comes first'),
  total: z.int(),
  suppliers: z.array(
    z.object({ id: z.int(), name: z.string(), currency: z.string(), hasEmail: z.boolean() }),
  ),
  lastOrderId: z.int().describe("Of the shop's latest purchase order, or 0"),
});
export type ToBuy = z.infer<typeof toBuy>;

const toBuyQuery = paging.extend({
  limit: unlessBlank(numeric(z.int().min(1).max(MAX_PURCHASE_LINES)).default(200)),
  also: z
    .preprocess((ids) => [ids ?? []].flat(), z.array(rowId).max(100))
    .describe('Products to list first, whether or not they are needed. Repeatable'),
});
export type ToBuyQuery = z.infer<typeof toBuyQuery>;

const purchases = z.strictObject({
  orders: z.array(newPurchaseOrder).min(1).max(100),
  lastOrderId: z
    .int()
    .min(0)
    .max(2_147_483_647)
    .describe('As the list gave it. If a later order has any of these products, the answer is a 409'),
});
export type Purchases = z.infer<typeof purchases>;

export const toBuyRoutes = routesOf('catalog', ['buying', 'products'], {
  read: route('GET /api/admin/to-buy', {
    permission: 'buying.manage',
    summary: 'List what waiting orders, repairs and low-stock levels need, less what is on its way',
    query: toBuyQuery,
    reply: toBuy,
  }),
  order: route('POST /api/admin/to-buy/orders', {
    permission: 'buying.manage',
    topics: ['buying', 'mails'],
    summary: 'Make purchase orders from that list, all or none, and mail them',
    headers: idempotencyHeaders,
    body: purchases,
    status: 201,
    reply: z.object({ orders: z.array(listedPurchaseOrder) }),
  }),
  tasks: route('GET /api/admin/buying-tasks', {
    permission: 'buying.manage',
    summary: 'Count the products to buy, and the purchase orders that are late',
    reply: z.object({ toBuy: z.int(), late: z.int() }),
  }),
});

import { z } from 'zod';
import { lineType } from '../catalog/holds';
import { restricted, route, routesOf } from '../route';
import { day, paging, ron, unlessBlank } from '../wire';
import { costKind } from './costs';
import { period } from './sales';

const cost = (description: string): z.ZodNumber => restricted('sales.read', ron.describe(description));

const net = ron.describe('What has left, without VAT, after coupons and refunds, with the delivery charged');
const fees = cost('Of couriers and payments, as known so far, without the VAT that the shop deducts');

const orderMargin = z.object({
  net,
  goodsCost: cost('Of what left and is not back on sale. Null when any of it is unknown').nullable(),
  fees,
  margin: cost('`net` less `goodsCost` and `fees`').nullable(),
  day: day.describe('The day that reports count it on'),
  delivery: ron.describe('The part of `net` that was charged for delivery'),
  isPartial: z.boolean().describe('Some goods have yet to leave, and count for nothing until they do'),
  lines: z.array(
    z.object({
      type: lineType,
      id: z.int(),
      name: z.string(),
      units: z.int().describe('That have left and were not refunded'),
      net: ron.describe('Without delivery'),
      goodsCost: cost('Null when unknown').nullable(),
      warrantyCost: cost('The part of `goodsCost` that warranty claims supplied').nullable(),
      unitsWrittenOff: z.int().describe('Units that cost, and earn nothing: lost, or not restocked'),
    }),
  ),
  feeLines: z.array(z.object({ kind: costKind, payee: z.string(), amount: fees })),
});
export type OrderMargin = z.infer<typeof orderMargin>;

const marginSums = z.object({
  net,
  coveredNet: ron.describe('The part of `net` whose cost is known'),
  goodsCost: cost('Of that part. Null when there is none').nullable(),
  fees,
  margin: cost('Of that part, after its share of the fees. Null when there is none').nullable(),
  unknownLines: z.int().describe('Lines of orders whose cost is unknown'),
});
export type MarginSums = z.infer<typeof marginSums>;

const grouping = z.enum(['order', 'product', 'category', 'month']);

const marginRow = marginSums.extend({
  by: grouping,
  key: z
    .string()
    .describe(
      "An order's number, a product's id or a service's negated, a category's slug (`:services`, or empty for none), or a month",
    ),
  name: z.string().describe("A product's or a category's name, an order's day, or the month"),
  count: z.int().describe('Units of a product or a category; otherwise orders'),
});
export type MarginRow = z.infer<typeof marginRow>;

const marginReport = period.extend({
  by: unlessBlank(grouping.default('order')),
  sort: unlessBlank(
    z.enum(['name', 'count', 'net', 'goodsCost', 'fees', 'margin', 'percent']).default('name'),
  ),
  direction: unlessBlank(z.enum(['asc', 'desc']).default('desc')),
  only: unlessBlank(z.enum(['unknown', 'loss']).optional()),
});
export type MarginReport = z.infer<typeof marginReport>;

const marginTotals = marginSums.extend({
  orders: z.int(),
  waiting: z.int().describe('Orders of any period whose latest change is still to be counted'),
});
export type MarginTotals = z.infer<typeof marginTotals>;

export const marginRoutes = routesOf('payments', ['payments'], {
  read: route('GET /api/admin/margins/:orderId', {
    permission: 'sales.read',
    summary: 'What an order earned, once its goods have left',
    reply: orderMargin,
  }),
  list: route('GET /api/admin/margins', {
    permission: 'sales.read',
    summary: "A period's margins by order, product, category or month. Each grouping adds up to the totals",
    query: marginReport.extend(paging.shape),
    reply: z.array(marginRow),
  }),
  totals: route('GET /api/admin/margin-totals', {
    permission: 'sales.read',
    summary: "A period's margin, and how much of its sales that covers",
    query: period,
    reply: marginTotals,
  }),
  export: route('GET /api/admin/margin-exports', {
    permission: 'sales.read',
    summary: 'The same list, whole, as a spreadsheet',
    query: marginReport,
    produces: 'text/csv',
  }),
});

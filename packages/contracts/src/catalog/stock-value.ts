import { z } from 'zod';
import { restricted, route, routesOf } from '../route';
import { day, nearDay, paging, ron, text, unlessBlank } from '../wire';

const sums = {
  units: z.int().describe('On the shelf, free or reserved'),
  unknownUnits: z.int().describe('Those whose cost is unknown, and that `value` leaves out'),
  value: restricted('costs.read', ron.describe('Net of VAT. Null when no unit has a known cost').nullable()),
};

const stockValueRow = z.object({
  key: z.string().describe("A product's id, or a category's slug, which is empty for none"),
  name: z.string(),
  sku: z.string().nullable(),
  ...sums,
});
export type StockValueRow = z.infer<typeof stockValueRow>;

const stockValueTotals = z.object({ day, products: z.int(), ...sums });
export type StockValueTotals = z.infer<typeof stockValueTotals>;

const stockValueScope = z.object({
  day: unlessBlank(nearDay.optional()).describe('At the end of this day in Bucharest. By default, now'),
  category: unlessBlank(text(100).optional()).describe('With those inside it, as products are filed today'),
});
export type StockValueScope = z.infer<typeof stockValueScope>;

const stockValueReport = stockValueScope.extend({
  by: unlessBlank(z.enum(['product', 'category']).default('product')),
  sort: unlessBlank(z.enum(['value', 'units', 'name']).default('value')),
  only: unlessBlank(z.enum(['unknown']).optional()),
});
export type StockValueReport = z.infer<typeof stockValueReport>;

export const stockValueRoutes = routesOf('catalog', ['products', 'buying'], {
  list: route('GET /api/admin/stock-values', {
    permission: 'costs.read',
    summary: 'What the stock was worth on a day, by product or category',
    query: stockValueReport.extend(paging.shape),
    reply: z.array(stockValueRow),
  }),
  totals: route('GET /api/admin/stock-value-totals', {
    permission: 'costs.read',
    summary: 'What all of it was worth, and how many units have no known cost',
    query: stockValueScope,
    reply: stockValueTotals,
  }),
  export: route('GET /api/admin/stock-value-exports', {
    permission: 'costs.read',
    summary: 'The same list, whole, as a spreadsheet',
    query: stockValueReport,
    produces: 'text/csv',
  }),
});

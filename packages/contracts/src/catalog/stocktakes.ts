import { z } from 'zod';
import { restricted, route, routesOf } from '../route';
import {
  idempotencyHeaders,
  instant,
  line,
  localized,
  numeric,
  paging,
  ron,
  rowId,
  text,
  unlessBlank,
} from '../wire';
import { settings } from './settings';

/** A longer list is downloaded as a spreadsheet. */
export const MAX_PRINTED_LINES = 3000;

const stocktakeListing = z.object({
  id: z.int(),
  number: z.int().nullable().describe('Given when it is finished, with no gaps'),
  category: z.string().nullable().describe('Null for the whole stock'),
  categoryName: localized.nullable(),
  startedAt: instant,
  startedBy: z.string(),
  finishedAt: instant.nullable(),
  finishedBy: z.string().nullable(),
  counted: z.int().describe('Products'),
  differences: z.int().describe('Products whose count differs from the books'),
});
export type StocktakeListing = z.infer<typeof stocktakeListing>;

const stocktake = stocktakeListing.extend({
  toRecount: z.int().describe('Products that keep it from being finished'),
  uncounted: z.int().describe('Products that are in stock and have no count. Zero once it is finished'),
  zeroable: z.int().describe('Those of them that have not moved since it started'),
  orders: z.array(z.string()).describe('Orders and jobs that lost a reserved unit when it was finished'),
});
export type Stocktake = z.infer<typeof stocktake>;

const stocktakeLine = z.object({
  productId: z.int(),
  name: z.string(),
  sku: z.string().nullable(),
  expected: z.int().describe('On the shelf by the books, free or reserved, when it was counted'),
  counted: z.int().nullable(),
  countedBy: z.string().nullable(),
  reserved: z.int().describe('For orders and repairs, now. Zero once it is finished'),
  shortForOrders: z.int().describe('Reserved units that finishing would take away'),
  recount: z
    .enum(['moved', 'serials'])
    .nullable()
    .describe(
      '`moved`: its stock changed in a way that leaves the count in doubt. `serials`: units are missing, and only their serials can say which',
    ),
  missingSerials: z.array(z.string()),
  orders: z.array(z.string()).describe('Those that lost a reserved unit of it'),
});
export type StocktakeLine = z.infer<typeof stocktakeLine>;

const cost = restricted('costs.read', ron.describe('Net of VAT. Null when unknown').nullable());

const valuedStocktakeLine = stocktakeLine.extend({ unitCost: cost, differenceValue: cost });
export type ValuedStocktakeLine = z.infer<typeof valuedStocktakeLine>;

const stocktakeValue = z.object({
  surplus: restricted('costs.read', ron),
  shortage: restricted('costs.read', ron),
  unknown: z.int().describe('Differences whose cost is unknown, and that those two leave out'),
});
export type StocktakeValue = z.infer<typeof stocktakeValue>;

const stocktakeLineQuery = paging.extend({
  show: unlessBlank(z.enum(['counted', 'differences', 'recount', 'uncounted']).default('counted')),
  search: text(200).default('').describe('Part of a name or of a code'),
});
export type StocktakeLineQuery = z.infer<typeof stocktakeLineQuery>;

export const finishedLines = z.object({
  show: unlessBlank(z.enum(['counted', 'differences']).default('counted')),
});
export type FinishedLines = z.infer<typeof finishedLines>;

const newCount = z.union(
  [
    z.strictObject({
      code: line(200).min(1).describe("A barcode, SKU, maker's code or serial. It adds one unit"),
    }),
    z.strictObject({
      productId: rowId,
      counted: numeric(z.int().min(0).max(1_000_000)).describe('All that are there. It replaces the count'),
    }),
  ],
  'Give a `code`, or a `productId` and a whole number `counted` from 0 to 1,000,000',
);
export type NewCount = z.infer<typeof newCount>;

const printedStocktake = z.object({
  stocktake,
  seller: settings.shape.company.describe('As it was when the stocktake was finished'),
  value: stocktakeValue,
  lines: z.array(valuedStocktakeLine),
});
export type PrintedStocktake = z.infer<typeof printedStocktake>;

export const stocktakeParams = z.object({ id: rowId });

const counting = { permission: 'stock.move', params: stocktakeParams } as const;
const reading = { permission: 'documents.read', params: stocktakeParams } as const;
const valued = { permission: 'costs.read', params: stocktakeParams } as const;

export const stocktakeRoutes = routesOf('catalog', ['products'], {
  list: route('GET /api/admin/stocktakes', {
    permission: 'documents.read',
    summary: 'List stocktakes, the open ones first',
    query: paging,
    reply: z.array(stocktakeListing),
  }),
  start: route('POST /api/admin/stocktakes', {
    permission: 'stock.move',
    summary: 'Start counting everything or a category. Where that is under way, it gives that stocktake',
    headers: idempotencyHeaders,
    body: z.strictObject({ category: line(100).min(1).nullable().default(null) }).default({ category: null }),
    status: 201,
    reply: stocktake,
  }),
  read: route('GET /api/admin/stocktakes/:id', { ...reading, summary: 'Read a stocktake', reply: stocktake }),
  discard: route('DELETE /api/admin/stocktakes/:id', {
    ...counting,
    summary: 'Discard an open stocktake and its counts',
  }),
  count: route('POST /api/admin/stocktakes/:id/counts', {
    ...counting,
    summary: 'Count a product. It is compared with the books as they are at this moment',
    headers: idempotencyHeaders,
    body: newCount,
    reply: stocktakeLine,
  }),
  uncount: route('DELETE /api/admin/stocktakes/:id/counts/:productId', {
    ...counting,
    summary: "Forget a product's count",
    params: stocktakeParams.extend({ productId: rowId }),
  }),
  finish: route('POST /api/admin/stocktakes/:id/finish', {
    ...counting,
    summary: 'Apply the differences to the stock, once, and number the list',
    body: z
      .strictObject({
        zeroUncounted: z
          .boolean()
          .default(false)
          .describe('The `zeroable` products are gone. Only an owner may say so'),
      })
      .default({ zeroUncounted: false }),
    reply: stocktake,
  }),
  lines: route('GET /api/admin/stocktakes/:id/lines', {
    ...reading,
    summary: "A stocktake's products, the latest count first",
    query: stocktakeLineQuery,
    reply: z.array(stocktakeLine),
  }),
  valuedLines: route('GET /api/admin/stocktakes/:id/valued-lines', {
    ...valued,
    summary: 'The same, with what each difference is worth',
    query: stocktakeLineQuery,
    reply: z.array(valuedStocktakeLine),
  }),
  value: route('GET /api/admin/stocktakes/:id/value', {
    ...valued,
    summary: 'What its surpluses and its shortages are worth',
    reply: stocktakeValue,
  }),
  sheet: route('GET /api/admin/stocktakes/:id/sheet', {
    ...reading,
    summary: 'A finished stocktake as a spreadsheet',
    query: finishedLines,
    produces: 'text/csv',
  }),
  valuedSheet: route('GET /api/admin/stocktakes/:id/valued-sheet', {
    ...valued,
    summary: 'The same, with values',
    query: finishedLines,
    produces: 'text/csv',
  }),
  printed: route('GET /internal/stocktakes/:id', {
    access: 'service',
    summary: 'A finished stocktake, to print',
    params: stocktakeParams,
    query: finishedLines,
    reply: printedStocktake,
  }),
});

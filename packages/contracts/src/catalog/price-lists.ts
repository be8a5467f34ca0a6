import { z } from 'zod';
import { restricted, route, routesOf } from '../route';
import { growing, instant, text, unlessBlank } from '../wire';
import { columnChoices, readingOptions, rowNote } from './import';
import { repriced } from './pricing';
import { supplierCurrency, supplierParams } from './suppliers';

export const MAX_PRICE_LIST_BYTES = 100 * 1024 * 1024;
export const MAX_PRICE_LIST_ROWS = 200_000;

export const priceListField = z.enum([
  'code',
  'name',
  'gtin',
  'makerCode',
  'brand',
  'category',
  'cost',
  'currency',
  'greenStamp',
  'stock',
  'leadDays',
]);
export type PriceListField = z.infer<typeof priceListField>;

const objectionCode = z.enum([
  'columns_unclear',
  'columns_changed',
  'empty',
  'cut_off',
  'shrank',
  'other_currency',
  'note_disagrees',
  'shifted',
  'costs_jumped',
]);
export type ObjectionCode = z.infer<typeof objectionCode>;

const flag = unlessBlank(z.stringbool().default(false));

// Strict, because a misspelt `dryRun` would turn a preview into the real thing.
const priceListOptions = z.strictObject({
  ...readingOptions,
  column: columnChoices(priceListField.options).describe(
    'Repeatable. `3:cost` reads the third column as the cost, and `3:ignore` leaves it out',
  ),
  vat: unlessBlank(z.enum(['included', 'excluded']).optional()).describe(
    'Whether its costs include VAT. Unless this or the file says so, they do not',
  ),
  partial: flag.describe('It has only some offers, as a promotion does, so the others stay'),
  fromAddress: flag.describe("The list is fetched now from the supplier's address, and the body is empty"),
  accept: z
    .preprocess((given) => [given ?? []].flat(), z.array(objectionCode).max(20))
    .describe('Repeatable. An objection in spite of which the list applies'),
});
export type PriceListOptions = z.infer<typeof priceListOptions>;

const priceListReport = z.object({
  sheet: z.string().nullable(),
  otherSheets: z.array(z.string()),
  columns: z.array(
    z.object({
      heading: z.string(),
      field: growing(z.enum(priceListField.options)).nullable(),
      sample: restricted('buying.manage', z.string().describe('Its first value')),
    }),
  ),
  currency: supplierCurrency,
  rate: z.number().describe('Lei for one unit of it'),
  vatIncluded: z.boolean(),
  objections: z
    .array(
      z.object({ code: growing(z.enum(objectionCode.options)), message: z.string(), canAccept: z.boolean() }),
    )
    .describe('The list applies only when each of these is accepted'),
  added: z.int(),
  changed: z.int().describe('In cost, stock or lead time'),
  unchanged: z.int(),
  withdrawn: z.int().describe('Offers that it lacks, which stop counting'),
  matched: z.int().describe('Its offers that are for a product of the shop'),
  unmatched: z.int(),
  leftOut: z.int(),
  errors: z.array(rowNote).describe('The first 500 rows that were left out'),
  warnings: z.array(rowNote).describe('The first 500'),
  changes: restricted(
    'buying.manage',
    z
      .array(
        z.object({
          row: z.int(),
          code: z.string(),
          name: z.string(),
          productId: z.int().nullable(),
          cost: z.number(),
          costBefore: z.number().nullable().describe('Null for a new offer'),
          stock: z.int().nullable(),
        }),
      )
      .describe("Fifty of them: the shop's products first, and the largest steps first"),
  ),
  prices: repriced.nullable().describe("What the shop's price rules made of it. Null in a preview"),
});
export type PriceListReport = z.infer<typeof priceListReport>;

const priceListState = z.object({
  appliedAt: instant.nullable().describe('When a full list last applied'),
  host: z.string().nullable().describe('Of its address. The rest may hold a secret, and is never sent back'),
  everyHours: z.int().nullable(),
  dueAt: instant
    .nullable()
    .describe('Null until the owner has applied a first list, which settles its columns'),
  failure: z
    .object({ at: instant, reasons: z.array(z.string()) })
    .nullable()
    .describe('Why the last scheduled list changed nothing'),
});
export type PriceListState = z.infer<typeof priceListState>;

const schedule = z.strictObject({
  address: text(2000)
    .check(z.url({ protocol: /^https?$/, error: 'Expected an address that starts with https:// or http://' }))
    .optional()
    .describe('Left out, it stays. A user and password in it are sent by basic authentication'),
  everyHours: z.int().min(1).max(168),
});
export type PriceListSchedule = z.infer<typeof schedule>;

export const priceListRoutes = routesOf('catalog', ['buying'], {
  apply: route('POST /api/admin/suppliers/:id/price-list', {
    topics: ['buying', 'products'],
    permission: 'buying.manage',
    maxFileBytes: MAX_PRICE_LIST_BYTES,
    streamsFile: true,
    summary: "Apply a supplier's price list. The body is a CSV or xlsx file. One that looks wrong is a 422",
    params: supplierParams,
    query: priceListOptions,
    reply: priceListReport,
  }),
  state: route('GET /api/admin/suppliers/:id/price-list', {
    permission: 'buying.manage',
    summary: "Say when a supplier's list last applied, and how its schedule stands",
    params: supplierParams,
    reply: priceListState,
  }),
  schedule: route('PUT /api/admin/suppliers/:id/price-list/schedule', {
    permission: 'buying.manage',
    summary: "Fetch a supplier's list from an address, every so many hours",
    params: supplierParams,
    body: schedule,
  }),
  unschedule: route('DELETE /api/admin/suppliers/:id/price-list/schedule', {
    permission: 'buying.manage',
    summary: "Stop fetching a supplier's list, and forget its address",
    params: supplierParams,
  }),
});

import { z } from 'zod';
import { publicNames, staffNames } from '../plain-fields';
import { restricted, route, routesOf } from '../route';
import { errorReply, growing, ron, text, unlessBlank } from '../wire';
import { inLanguage } from './browsing';
import { staffFilters } from './editing';

export const MAX_IMPORT_BYTES = 200 * 1024 * 1024;
export const MAX_IMPORT_ROWS = 100_000;

/** What a column can hold. Only `specification` may be given to several; each is named by its heading. */
export const importField = z.enum([
  'name',
  'nameEn',
  'sku',
  'price',
  'salePrice',
  'previousPrice',
  'cost',
  'stock',
  ...staffNames(),
  'dimensions',
  'category',
  'status',
  'featured',
  'maker',
  'makerAddress',
  'makerContact',
  'makerRepresentative',
  ...publicNames(),
  'shortDescription',
  'shortDescriptionEn',
  'description',
  'descriptionEn',
  'images',
  'specification',
  'specifications',
  'attributes',
  'slug',
]);
export type ImportField = z.infer<typeof importField>;

const flag = unlessBlank(z.stringbool().default(false));

/** Each is a column's number and a field, such as `3:price`. */
export function columnChoices<const Field extends string>(
  fields: Field[],
): z.ZodType<{ number: number; field: Field | 'ignore' }[]> {
  const choice = z
    .string()
    .regex(/^\d{1,3}:\w+$/, "Expected a column's number and a field, such as 3:price")
    .transform((typed) => ({ number: Number.parseInt(typed, 10), field: typed.split(':')[1] }))
    .pipe(z.object({ number: z.int().min(1), field: z.enum([...fields, 'ignore']) }) as never);
  return z.preprocess((given) => [given ?? []].flat(), z.array(choice).max(300)) as never;
}

/** What any file that is previewed takes. */
export const readingOptions = {
  ...inLanguage.shape,
  dryRun: z
    .preprocess((given) => (given === '' ? 'true' : given), z.stringbool().default(false))
    .describe('Reports what would happen, and changes nothing'),
  thousands: unlessBlank(z.enum(['point', 'comma']).optional()).describe(
    'Settles what `1.299` or `1,299` means',
  ),
  sheet: unlessBlank(text(100).optional()),
};

// Strict, because a misspelt `dryRun` would turn a preview into the real thing.
const importOptions = z.strictObject({
  ...readingOptions,
  stocktake: flag.describe('The stock column is a count of the shelves, and applies to known products too'),
  overwriteCosts: flag.describe('The cost column also replaces a cost that goods receipts have established'),
  fetchImages: flag.describe('Fetches the images that the file names, in the background'),
  column: columnChoices(importField.options).describe(
    'Repeatable. `3:price` reads the third column as the price, and `3:ignore` leaves it out',
  ),
});
export type ImportOptions = z.infer<typeof importOptions>;

const fileLayout = z.object({
  format: z.enum(['sheet', 'woocommerce', 'shopify']),
  sheet: z.string().nullable(),
  otherSheets: z.array(z.string()),
  columns: z.array(
    z.object({
      heading: z.string(),
      field: growing(z.enum([...importField.options, 'format']))
        .nullable()
        .describe("`format` is read as the export's format prescribes; null is not read"),
      sample: z.string().describe('Its first value'),
    }),
  ),
});
export type FileLayout = z.infer<typeof fileLayout>;

export const rowNote = z.object({
  row: z.int().describe('As a spreadsheet numbers it'),
  code: z.string(),
  message: z.string().describe('In the language of the request'),
});
export type RowNote = z.infer<typeof rowNote>;

const importReport = fileLayout.extend({
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  errors: z.array(rowNote).describe('One for each row that was left out'),
  warnings: z.array(rowNote).describe('What was read differently from how it is written, or passed over'),
  newCategories: z.array(z.string()),
  imagesToFetch: z.int(),
  changes: z
    .array(
      z.object({
        row: z.int(),
        name: z.string(),
        price: ron,
        priceBefore: ron.nullable(),
        cost: restricted('costs.read', ron.nullable().describe('The cost that the row sets, net of VAT')),
        stock: z.int().nullable(),
        changed: z.array(z.string()).nullable().describe('Null for a new product'),
      }),
    )
    .describe('The first fifty'),
});
export type ImportReport = z.infer<typeof importReport>;

const importEvent = z.object({
  progress: z.number().optional().describe('From 0 to 1'),
  report: importReport.optional(),
  error: errorReply.optional(),
});
export type ImportEvent = z.infer<typeof importEvent>;

export const importRoutes = routesOf('catalog', ['products'], {
  import: route('POST /api/admin/products/import', {
    permission: 'catalog.edit',
    maxFileBytes: MAX_IMPORT_BYTES,
    summary: 'Import products. The body is a CSV or xlsx file, and its good rows go in together',
    query: importOptions,
    reply: importReport,
  }),
  importWithProgress: route('POST /api/admin/products/import/progress', {
    permission: 'catalog.edit',
    maxFileBytes: MAX_IMPORT_BYTES,
    summary: 'The same, answered line by line: `{progress}` from 0 to 1, and at last `{report}` or `{error}`',
    query: importOptions,
    produces: 'application/x-ndjson',
  }),
  layout: route('POST /api/admin/products/import/columns', {
    topics: [],
    permission: 'catalog.edit',
    maxFileBytes: MAX_IMPORT_BYTES,
    summary: "Read only a file's columns, and say what each is taken for",
    query: importOptions,
    reply: fileLayout,
  }),
  export: route('GET /api/admin/products/export', {
    permission: 'catalog.edit',
    summary: 'Export products, as a CSV file that imports again unchanged',
    query: staffFilters.extend({
      ...inLanguage.shape,
      costs: z.stringbool().default(false).describe('Adds a last column with what each product cost'),
    }),
    produces: 'text/csv',
  }),
});

import { z } from 'zod';
import { route, routesOf } from '../route';
import { was } from '../was';
import { instant, line, paging, ron, rowId, text, unlessBlank, webAddress } from '../wire';
import { attributes } from './attributes';
import { adminProduct, inBothLanguages, inEitherLanguage, productFields, productStatus } from './products';

export const MAX_IMAGE_BYTES = 20 * 1024 * 1024;
export const MAX_IMAGES = 20;

const { price, stock, name, shortDescription, description, ...otherFields } = productFields;

const productChange = z
  .strictObject({
    ...otherFields,
    name: inEitherLanguage(name),
    shortDescription: inEitherLanguage(shortDescription),
    description: inEitherLanguage(description),
    price,
    previousPrice: z.null().describe('Stops showing the price as reduced'),
    attributes: attributes.nullable(),
    images: z
      .array(z.object({ url: webAddress, alt: inBothLanguages(line(200)).prefault('') }))
      .max(MAX_IMAGES)
      .describe('All of them, in order'),
    status: productStatus,
    demo: z.literal(false).describe("Makes a sample product the shop's own"),
    stock: stock.describe('The units now free to sell; null stops counting them'),
    stockChange: z.int().min(-1_000_000).max(1_000_000).describe('Cannot undo a sale'),
    was,
  })
  .partial()
  .refine((change) => change.stock === undefined || change.stockChange === undefined, {
    path: ['stockChange'],
    message: 'Send either stock or stockChange',
  })
  .refine((change) => change.status === undefined || change.published === undefined, {
    path: ['published'],
    message: 'Send either status or published',
  });
export type ProductChange = z.infer<typeof productChange>;

export const staffFilters = z.object({
  search: text(200).optional(),
  category: unlessBlank(text(60).optional()),
  status: unlessBlank(z.enum([...productStatus.options, 'any']).optional()).describe(
    'Without it, archived products are left out',
  ),
  stock: unlessBlank(z.enum(['low', 'out', 'untracked']).optional()).describe(
    "`low` is kept in stock and at or below the product's own level, sold out included",
  ),
  origin: unlessBlank(z.enum(['demo', 'own']).optional()),
});
export type StaffFilters = z.infer<typeof staffFilters>;

const staffQuery = paging.extend(staffFilters.shape).extend({
  sort: unlessBlank(
    z.enum(['default', 'name-asc', 'price-asc', 'price-desc', 'stock-asc']).default('default'),
  ),
});
export type StaffQuery = z.infer<typeof staffQuery>;

const changeToMany = z
  .strictObject({
    status: productStatus,
    featured: otherFields.featured,
    category: otherFields.category,
    warrantyMonths: otherFields.warrantyMonths,
    lowStockLevel: otherFields.lowStockLevel,
    keepInStock: otherFields.keepInStock,
    weightKg: otherFields.weightKg,
    greenStamp: otherFields.greenStamp,
    pricePercent: z.number().min(-90).max(100).describe('-10 takes a tenth off'),
  })
  .partial();
export type ChangeToMany = z.infer<typeof changeToMany>;

const bulkChange = z
  .strictObject({
    ids: z.array(rowId).min(1).max(1000).optional(),
    matching: z
      .strictObject(staffFilters.shape)
      .optional()
      .describe('Every product that the list has for these'),
    change: changeToMany,
  })
  .refine(({ ids, matching }) => !ids !== !matching, {
    path: ['ids'],
    message: 'Send either ids or matching',
  });
export type BulkChange = z.infer<typeof bulkChange>;

const pastPrice = z.object({ price: ron, since: instant });
export type PastPrice = z.infer<typeof pastPrice>;

const byId = z.object({ id: rowId });

export const editingRoutes = routesOf('catalog', ['products'], {
  list: route('GET /api/admin/products', {
    permission: 'catalog.list',
    summary: 'List products with their stock, on sale or not',
    query: staffQuery,
    reply: z.array(adminProduct),
  }),
  change: route('PATCH /api/admin/products/:id', {
    permission: 'catalog.edit',
    summary: 'Change the fields of a product that are named',
    params: byId,
    body: productChange,
    reply: adminProduct,
  }),
  changeMany: route('POST /api/admin/products/bulk', {
    permission: 'catalog.edit',
    summary: 'Make one change to many products, all or none',
    body: bulkChange,
    reply: z.object({ changed: z.int() }),
  }),
  prices: route('GET /api/admin/products/:id/prices', {
    permission: 'catalog.read',
    summary: "List a product's prices, latest first",
    params: byId,
    query: paging,
    reply: z.array(pastPrice),
  }),
});

export const fetchFault = z.enum([
  'private_address',
  'unreachable',
  'refused',
  'too_large',
  'not_an_image',
  'no_room',
]);
export type FetchFault = z.infer<typeof fetchFault>;

const imageFetches = z.object({
  waiting: z.int().describe('Named by an import, and not asked for yet'),
  queued: z.int(),
  failed: z.int(),
  failures: z
    .array(z.object({ productId: z.int(), name: z.string(), address: z.string(), fault: fetchFault }))
    .describe('A page of the failed ones'),
});
export type ImageFetches = z.infer<typeof imageFetches>;

export const imageRoutes = routesOf('catalog', ['products'], {
  upload: route('POST /api/admin/products/:id/images', {
    permission: 'catalog.edit',
    maxFileBytes: MAX_IMAGE_BYTES,
    summary: 'Add an image. The body is the file: a JPEG, PNG, WebP, AVIF or GIF',
    params: byId,
    status: 201,
    reply: adminProduct,
  }),
  fetches: route('GET /api/admin/images/fetches', {
    permission: 'catalog.edit',
    summary: 'Count the images that imports named and that the shop does not have yet',
    query: paging,
    reply: imageFetches,
  }),
  fetch: route('POST /api/admin/images/fetches', {
    permission: 'catalog.edit',
    summary: 'Fetch those images in the background, the failed ones too',
  }),
  forgetFetches: route('DELETE /api/admin/images/fetches', {
    permission: 'catalog.edit',
    summary: 'Give those images up',
  }),
});

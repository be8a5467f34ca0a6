import { z } from 'zod';
import { restricted, route, routesOf } from '../route';
import { growing, instant, line, paging, ron, rowId, unlessBlank } from '../wire';
import { supplierCurrency, supplierParams } from './suppliers';

const matchedBy = growing(z.enum(['gtin', 'maker_code', 'owner']));

const unmatchedFor = growing(
  z.enum([
    'shared_gtin',
    'shared_maker_code',
    'codes_disagree',
    'other_gtin',
    'other_brand',
    'several_rows',
    'code_reused',
    'unlinked',
  ]),
);

const offer = z.object({
  id: z.int(),
  supplierId: z.int(),
  supplierName: z.string(),
  code: z.string().describe("The supplier's own"),
  name: z.string().describe('As the supplier calls it'),
  gtin: z.string().nullable(),
  makerCode: z.string().nullable(),
  brand: z.string().nullable(),
  category: z.string().nullable(),
  productId: z.int().nullable(),
  productName: z.string().nullable(),
  matchedBy: matchedBy.nullable(),
  unmatchedFor: unmatchedFor.nullable().describe('Why it has no product. Null when none has its codes'),
  byHand: z.boolean(),
  cost: restricted('buying.manage', z.number().describe('Of one unit, net of VAT, in `currency`')),
  currency: supplierCurrency,
  unitCost: restricted('buying.manage', ron.describe('The same in RON, at the rate of the day it was seen')),
  stock: z.int().nullable().describe('The least that the supplier is known to have'),
  leadDays: z.int(),
  seenAt: instant,
  state: z
    .enum(['fresh', 'stale', 'withdrawn'])
    .describe('`withdrawn`: missing from the last full list, or its supplier is archived'),
});
export type Offer = z.infer<typeof offer>;

const offerByHand = z.strictObject({
  productId: rowId,
  code: line(100)
    .min(1)
    .optional()
    .describe("The supplier's own. Unless given, the one it had, or the product's maker's code or GTIN"),
  cost: z.number().min(0.01).max(10_000_000).describe("Of one unit, net of VAT, in the supplier's currency"),
  stock: z.int().min(0).max(1_000_000).nullable().default(null),
  leadDays: z.int().min(0).max(365).nullable().default(null).describe("Null takes the supplier's"),
});
export type OfferByHand = z.infer<typeof offerByHand>;

const search = unlessBlank(line(200).optional()).describe('Words of its name, brand, category or codes');

const offerQuery = paging.extend({
  search,
  show: unlessBlank(z.enum(['matched', 'unmatched', 'doubtful', 'withdrawn']).optional()).describe(
    'All that count, unless given. `doubtful`: unmatched for a reason',
  ),
});
export type OfferQuery = z.infer<typeof offerQuery>;

export const MAX_PRODUCTS_FROM_OFFERS = 2000;

const productsFromOffers = z
  .strictObject({
    offerIds: z.array(rowId).min(1).max(MAX_PRODUCTS_FROM_OFFERS).optional(),
    search: line(200).optional().describe('Every unmatched offer that this finds. Blank finds all'),
    category: line(60).min(1).optional().describe("A slug. Unless given, each takes its offer's category"),
    markupPercent: z.number().min(0).max(1000).optional().describe('For those that no price rule covers'),
    published: z.boolean().default(false),
  })
  .refine((choice) => (choice.offerIds === undefined) !== (choice.search === undefined), {
    path: ['offerIds'],
    message: 'Give either offerIds or search',
  });
export type ProductsFromOffers = z.infer<typeof productsFromOffers>;

const productsMade = z.object({
  productIds: z.array(z.int()),
  known: z.int().describe("Passed over, since a product has their barcode or maker's code"),
  nameless: z.int().describe('Passed over, since their list gives no name'),
});
export type ProductsMade = z.infer<typeof productsMade>;

export const offerRoutes = routesOf('catalog', ['buying', 'products'], {
  ofProduct: route('GET /api/admin/products/:id/offers', {
    permission: 'buying.manage',
    summary: "List a product's offers: those that count first, and then the cheapest",
    params: z.object({ id: rowId }),
    query: paging,
    reply: z.array(offer),
  }),
  set: route('POST /api/admin/suppliers/:id/offers', {
    permission: 'buying.manage',
    summary: "Set this supplier's offer for one product by hand, in place of the one that it had",
    params: supplierParams,
    body: offerByHand,
    reply: offer,
  }),
  ofSupplier: route('GET /api/admin/suppliers/:id/offers', {
    permission: 'buying.manage',
    summary: "List a supplier's offers, in the order in which they first came",
    params: supplierParams,
    query: offerQuery,
    reply: z.array(offer),
  }),
  link: route('PUT /api/admin/offers/:id/product', {
    permission: 'buying.manage',
    summary:
      'Say which product an offer is for. Null undoes a match for good, and removes an offer set by hand',
    params: z.object({ id: rowId }),
    body: z.strictObject({ productId: rowId.nullable() }),
  }),
  makeProducts: route('POST /api/admin/suppliers/:id/products', {
    permission: 'buying.manage',
    summary: 'Make products, with no stock of their own, from unmatched offers. A repeat makes no more',
    params: supplierParams,
    body: productsFromOffers,
    status: 201,
    reply: productsMade,
  }),
});

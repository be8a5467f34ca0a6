import { z } from 'zod';
import { restricted, route, routesOf } from '../route';
import { growing, instant, line, paging, ron, rowId } from '../wire';
import { supplierCurrency, supplierParams } from './suppliers';

const matchedBy = growing(z.enum(['gtin', 'maker_code', 'owner']));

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
    .describe("The supplier's own. Unless given, the one it had, or the product's maker's code, GTIN or SKU"),
  cost: z.number().min(0.01).max(10_000_000).describe("Of one unit, net of VAT, in the supplier's currency"),
  stock: z.int().min(0).max(1_000_000).nullable().default(null),
  leadDays: z.int().min(0).max(365).nullable().default(null).describe("Null takes the supplier's"),
});
export type OfferByHand = z.infer<typeof offerByHand>;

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
});

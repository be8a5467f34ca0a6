import { z } from 'zod';
import type { Measure } from '../couriers';
import { route, routesOf } from '../route';
import { bani, growing, localized, numeric, rowId } from '../wire';
import { awaitedGoods, backorderKind } from './backorders';

export const lineType = z.enum(['product', 'service']);

export const soldType = growing(z.enum([...lineType.options, 'free'])).describe(
  'A `free` line is for what is not in the catalogue, and its id is 0',
);

export const cartLine = z.object({
  id: rowId,
  type: lineType.default('product'),
  quantity: numeric(z.int().min(1).max(999)),
});
export type CartLine = z.infer<typeof cartLine>;

export const MAX_CART_LINES = 100;
export const cartLines = z.array(cartLine).min(1, 'The cart is empty').max(MAX_CART_LINES);

export const pricedLine = z.object({
  id: z.int(),
  type: soldType,
  sku: z.string().nullable(),
  name: localized,
  imageUrl: z.string().nullable(),
  unitPrice: bani,
  listPrice: bani.optional().describe("The catalogue's price, where staff have set another"),
  isWork: z.literal(true).optional().describe('Of a free line, which is otherwise goods'),
  quantity: z.int(),
  warrantyMonths: z.int(),
  greenStamp: bani.optional().describe('Of one unit, without VAT, and inside `unitPrice`'),
  listedGoods: z
    .enum(['device', 'processor'])
    .optional()
    .describe('Of a kind that the law lists for reverse charge'),
});
export type PricedLine = z.infer<typeof pricedLine>;

const measure: z.ZodType<Measure, Measure> = z
  .object({ grams: z.int(), sides: z.tuple([z.number(), z.number(), z.number()]) })
  .describe('One unit as packed, with its sides in centimetres, longest first. Zero for a service');

const heldLine = pricedLine.extend({ type: lineType, measure });
export type HeldLine = z.infer<typeof heldLine>;

export const supplierWait = z
  .object({ units: z.int(), days: z.int().nullable().describe('Working days until they are in the shop') })
  .describe('Of those that can be had, the units that would have to come from a supplier');

export const checkedLine = heldLine.extend({
  onSale: z.boolean(),
  obtainable: z.int().describe('How many of `quantity` can be had'),
  wait: supplierWait.optional(),
});
export type CheckedLine = z.infer<typeof checkedLine>;

/** What a stranger may still hold unpaid. The dearest unit, in this cart or held before it, is not counted. */
const allowance = z.object({ left: z.int().describe('In bani'), dearestHeld: bani });
export type Allowance = z.infer<typeof allowance>;

const packingFacts = z.object({
  id: z.int(),
  sku: z.string().nullable(),
  gtin: z.string().nullable(),
  needsSerial: z.boolean().optional(),
  isPc: z.boolean().optional(),
  measure,
  isGuessed: z.boolean().describe("The weight is not the product's own"),
});
export type PackingFacts = z.infer<typeof packingFacts>;

const holdAmendment = z.object({
  revision: z.int().describe('Of the order, at its latest edit'),
  absorbs: z.array(z.string().max(40)).describe('The holds that its edits made'),
  lines: z.array(pricedLine.pick({ id: true, type: true, quantity: true })).describe('All that it has now'),
});
export type HoldAmendment = z.infer<typeof holdAmendment>;

const settingsVersion = z
  .int()
  .describe("Tells the caller whether its copy of the shop's settings is current");
const holdParams = z.object({ holdId: z.string().max(40) });

export const holdRoutes = routesOf('catalog', ['products'], {
  check: route('POST /internal/prices', {
    access: 'service',
    summary: 'Price a cart without holding anything',
    body: z.object({ lines: cartLines, mayAwait: backorderKind.optional() }),
    reply: z.object({ lines: z.array(checkedLine), settingsVersion }),
  }),
  hold: route('POST /internal/holds/:holdId', {
    access: 'service',
    summary: 'Price a cart and hold its stock, once per hold id',
    params: holdParams,
    body: z.object({
      lines: cartLines,
      family: z
        .string()
        .max(40)
        .optional()
        .describe('Holds of one family share their units, so one can replace another'),
      allowance: allowance.optional().describe('A cart above it is refused before anything is held'),
      mayAwait: backorderKind.optional(),
    }),
    reply: z.object({
      lines: z.array(heldLine.extend({ wait: supplierWait.optional() })),
      awaited: z.array(awaitedGoods).optional(),
      settingsVersion,
    }),
  }),
  amend: route('PUT /internal/holds/:holdId', {
    access: 'service',
    summary: 'Bring a hold to what its order needs after an edit. It takes no unit that is not held already',
    params: holdParams,
    body: holdAmendment,
  }),
  vatStatus: route('POST /internal/vat-status', {
    access: 'service',
    summary: "Whether a firm pays VAT, as far as ANAF's answer is remembered. It asks nobody",
    body: z.object({ cui: z.string().max(40) }),
    reply: z.object({ paysVat: z.boolean().nullable() }),
  }),
  packing: route('POST /internal/packing-facts', {
    access: 'service',
    summary:
      "Read products' codes, weight and size as they are today, on sale or not. An unknown id is left out",
    body: z.object({ ids: z.array(rowId).max(5000) }),
    reply: z.array(packingFacts),
  }),
  release: route('DELETE /internal/holds/:holdId', {
    access: 'service',
    summary: 'Give held stock back; the id never holds again',
    params: holdParams,
  }),
});

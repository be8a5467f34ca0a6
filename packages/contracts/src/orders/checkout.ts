import { z } from 'zod';
import { cartLine, cartLines, MAX_CART_LINES, soldType, supplierWait } from '../catalog/holds';
import { hasLink } from '../names';
import { route, routesOf } from '../route';
import { email, idempotencyHeaders, language, line, numeric, ron, rowId, text } from '../wire';
import { countryAndPostcode, fitsItsCountry, typedAddress, typedCompany } from './addresses';
import { couponProblem, typedCouponCode } from './coupons';
import { orderWithItems } from './order';
import { lockerId, lockerOffer } from './places';
import { deliveryMethod, paymentMethod } from './states';

export const personName = line(200).refine((name) => !hasLink(name), 'A name cannot hold a link');
export const fullName = personName.min(2, 'Name must be at least 2 characters.');

export const optionalEmail = email.or(z.literal('')).default('');
const phone = line(30).min(6, 'Please enter a valid phone number.');

const express = z.boolean().optional().describe('Express home delivery, where the settings offer it');

const inBothVersions = {
  fullName,
  deliveryMethod,
  lockerId,
  express,
  paymentMethod,
  billingAddress: typedAddress.nullish(),
  company: typedCompany.nullish(),
  notes: text(2000).nullish(),
  language: language.optional(),
};

/** Ignoring them would answer 201 for a cart that was never ordered. */
const notInFlatOrder = z.never('A flat order gets its items from POST /api/orders/{id}/items').optional();

const flatOrder = z
  .object({
    ...inBothVersions,
    contactEmail: email,
    contactPhone: phone,
    deliveryAddress: text(260).nullish(),
    ...countryAndPostcode,
    cartItems: notInFlatOrder,
    items: notInFlatOrder,
  })
  .check(fitsItsCountry);
export type FlatOrder = z.infer<typeof flatOrder>;

const expectedTotal = numeric(z.number().min(0).max(1e12))
  .optional()
  .describe('The total that the buyer agreed to; any other total refuses the order');

const couponCode = typedCouponCode.nullish();

const orderWithCart = z.object({
  orderData: z
    .object({
      ...inBothVersions,
      email,
      phone,
      address: line(150).nullish(),
      city: line(50).nullish(),
      county: line(50).nullish(),
      ...countryAndPostcode,
    })
    .check(fitsItsCountry),
  cartItems: cartLines,
  couponCode,
  expectedTotal,
  expectedWaitDays: z
    .int()
    .min(0)
    .max(1000)
    .optional()
    .describe("The quote's `waitDays`. A longer wait refuses the order"),
});
export type OrderWithCart = z.infer<typeof orderWithCart>;
export type OrderRequest = z.input<typeof orderWithCart>;

const draftItem = z
  .object({ productId: rowId.nullish(), serviceId: rowId.nullish(), quantity: cartLine.shape.quantity })
  .refine((item) => !item.productId !== !item.serviceId, 'An item has either a productId or a serviceId')
  .transform(({ productId, serviceId, quantity }) => ({
    id: productId ?? serviceId ?? 0,
    type: productId ? ('product' as const) : ('service' as const),
    quantity,
  }));

const placedOrder = orderWithItems.extend({ id: z.string(), orderId: z.string() });
export type PlacedOrder = z.infer<typeof placedOrder>;

export const quoteRequest = z.object({
  cartItems: cartLines,
  deliveryMethod: deliveryMethod.default('delivery'),
  lockerId,
  withLockers: z.boolean().default(false).describe('Asks for `lockers`, as the method `locker` does'),
  express,
  city: line(50).default(''),
  county: line(50).default(''),
  asCompany: z.boolean().default(false),
  cui: line(40).nullish().describe("The company's Romanian code, which decides on reverse charge"),
  couponCode,
});
export type QuoteRequest = z.infer<typeof quoteRequest>;

export const quote = z.object({
  lines: z.array(
    z.object({
      id: z.int(),
      type: soldType,
      name: z.string(),
      imageUrl: z.string().nullable(),
      price: ron,
      quantity: z.int(),
      total: ron,
      onSale: z.boolean(),
      reverseCharge: z.boolean(),
      obtainable: z.int().describe('How many of `quantity` can be had'),
      wait: supplierWait.optional(),
    }),
  ),
  waitDays: z
    .int()
    .describe('Working days until goods from suppliers are in the shop. 0 when all are on the shelf'),
  subtotal: ron.describe('Before the coupon'),
  discount: ron,
  coupon: z
    .object({ code: z.string(), problem: couponProblem.nullable(), minimum: ron })
    .nullable()
    .describe('One with a problem takes nothing off, and would refuse the order'),
  reverseChargedVat: ron.describe('The VAT in the prices that reverse charge takes off the total'),
  deliveryFee: ron,
  total: ron,
  totalInEuro: z.number().describe('What a provider that charges in euro would take'),
  aboveCashCeiling: z.boolean(),
  lockers: lockerOffer.nullable(),
});
export type Quote = z.infer<typeof quote>;

export const checkoutRoutes = routesOf('orders', ['orders'], {
  quote: route('POST /api/quotes', {
    topics: [],
    access: 'public',
    summary: 'Current prices, stock and total of a cart',
    body: quoteRequest,
    reply: quote,
  }),
  place: route('POST /api/orders', {
    access: 'public',
    rate: 'order',
    summary: 'Place an order (`orderData` and `cartItems`), or open a draft (flat fields)',
    headers: idempotencyHeaders,
    body: z.union([orderWithCart, flatOrder]),
    status: 201,
    reply: placedOrder,
  }),
  placeDraft: route('POST /api/orders/:orderId/items', {
    access: 'order',
    permission: 'orders.manage',
    rate: 'order',
    summary: 'Give a draft its items, which places it',
    body: z.object({
      items: z.array(draftItem).min(1, 'The cart is empty').max(MAX_CART_LINES),
      couponCode,
      expectedTotal,
    }),
    status: 201,
    reply: placedOrder,
  }),
});

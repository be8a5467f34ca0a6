import { z } from 'zod';
import { cartLine, MAX_CART_LINES } from '../catalog/holds';
import { event } from '../event';
import { refusingMisspelt } from '../misspelt-fields';
import { route, routesOf } from '../route';
import { VALIDITY_DAYS } from '../sales-quote-rules';
import {
  bani,
  day,
  email,
  growing,
  idempotencyHeaders,
  instant,
  language,
  line,
  nearDay,
  numeric,
  paging,
  ron,
  ronInput,
  rowId,
  text,
  unlessBlank,
} from '../wire';
import { deliveryAddress, invoiceAddress, typedCompany } from './addresses';
import { fullName, optionalEmail } from './checkout';
import { company, customerDetails, orderDetails } from './details';
import { orderLine, taxedAmount } from './lines';
import { priceReason, staffLines } from './staff-lines';
import { paymentMethod } from './states';

const salesQuoteState = growing(
  z.enum(['requested', 'draft', 'sent', 'expired', 'accepted', 'withdrawn']),
).describe(
  '`requested` was asked for by a buyer and waits for its prices. A `draft` is new or revised, and the buyer does not have it. Only a `sent` one can be accepted',
);
export type SalesQuoteState = z.infer<typeof salesQuoteState>;

const handover = z.enum(['pickup', 'delivery']);
const version = z.int().min(0).max(1_000_000).describe('Counts its revisions, from 1. A request has 0');
const versionRead = version.describe('The version that the caller read. Any other refuses the call');

const pricedTerms = {
  items: staffLines.min(1, 'A quote needs a line'),
  deliveryMethod: handover.default('pickup'),
  deliveryFee: numeric(ronInput).nullish().describe("With VAT. Unless given, the shop's usual fee"),
};

const previewRequest = z.object({
  ...pricedTerms,
  county: line(50).default('').describe('Of the address that the goods go to'),
  cui: line(40).nullish().describe("The company's Romanian code, which decides on reverse charge"),
  revises: rowId.optional().describe('The quote that it would revise, whose prices a clerk may keep'),
});
export type SalesQuotePreviewRequest = z.infer<typeof previewRequest>;

const newSalesQuote = z.object({
  ...pricedTerms,
  company: typedCompany,
  billingAddress: invoiceAddress,
  fullName: fullName.describe('The contact person'),
  email: optionalEmail,
  phone: line(30).min(6, 'A phone number has at least 6 characters'),
  language: language.default('ro'),
  shippingAddress: deliveryAddress.nullish().describe('With none, the buyer gives it on accepting'),
  priceReason,
  note: text(1000).default('').describe('Printed on the quote'),
  validUntil: nearDay
    .optional()
    .describe(`The last day, at most ${VALIDITY_DAYS.most} days away. Unless given, ${VALIDITY_DAYS.usual}`),
  expectedTotal: numeric(z.number().min(0).max(1e12)).optional().describe('Any other total refuses the call'),
  send: z.boolean().default(false).describe('Mails it at once'),
});
export type NewSalesQuote = z.infer<typeof newSalesQuote>;

const salesQuoteRequest = z.object({
  cartItems: z
    .array(cartLine.omit({ type: true }).extend({ type: z.literal('product').optional() }))
    .min(1, 'The cart is empty')
    .max(MAX_CART_LINES),
  ...newSalesQuote.pick({ company: true, billingAddress: true, fullName: true, phone: true }).shape,
  email,
  deliveryMethod: pricedTerms.deliveryMethod,
  message: text(1000).default(''),
});
export type SalesQuoteRequest = z.infer<typeof salesQuoteRequest>;

const acceptance = z.object({
  version: versionRead,
  paymentMethod,
  shippingAddress: deliveryAddress.nullish().describe('For a delivery whose quote names no address'),
  notes: text(500).default('').describe("Such as the company's own order number"),
  expectedWaitDays: z.int().min(0).max(1000).optional().describe('A longer `waitDays` refuses the order'),
});
export type SalesQuoteAcceptance = z.infer<typeof acceptance>;

const netAndVat = { net: ron, vat: ron, total: ron };

const salesQuotePrices = z.object({
  lines: z.array(
    z.object({
      productId: z.int().nullable().describe('Null on a free line'),
      name: z.string(),
      imageUrl: z.string().nullable(),
      quantity: z.int(),
      price: ron.describe('Of one unit, with VAT'),
      ...netAndVat,
      reverseCharge: z.boolean(),
      isShort: z.boolean().describe('Its product cannot be had today in the quantity that the quote needs'),
    }),
  ),
  delivery: z.object(netAndVat),
  ...netAndVat,
  vatRate: z.number().nullable().describe('Percent; null when the seller is exempt'),
  aboveCashCeiling: z.boolean(),
  waitDays: z
    .int()
    .describe('Working days until goods from suppliers would be in the shop, if ordered today'),
});
export type SalesQuotePrices = z.infer<typeof salesQuotePrices>;

const listedSalesQuote = z.object({
  id: z.int(),
  number: z.string(),
  version,
  state: salesQuoteState,
  company: company.nullable().describe('Null once its customer is erased'),
  fullName: z.string(),
  total: ron,
  validUntil: day,
  createdAt: instant,
  orderId: z.string().nullable().describe('The order that it became'),
});
export type ListedSalesQuote = z.infer<typeof listedSalesQuote>;

const pdfKey = z.uuid().describe("Opens this version's PDF, and nothing else");

const salesQuoteTerms = z.object({
  prices: salesQuotePrices,
  deliveryMethod: handover,
  deliverTo: z.string().nullable(),
  billTo: z.string().nullable(),
  note: z.string(),
  pdfKey: pdfKey.nullable(),
});

const addressInParts = z.object({
  address: z.string(),
  city: z.string(),
  county: z.string(),
  country: z.string().optional(),
  postcode: z.string().optional(),
});

const adminSalesQuote = listedSalesQuote.extend({
  ...salesQuoteTerms.shape,
  ...customerDetails.pick({ email: true, phone: true, language: true }).shape,
  billingAddress: addressInParts.nullable(),
  shippingAddress: addressInParts.nullable(),
  items: z
    .array(
      z.object({
        productId: z.int().nullable(),
        name: z.string(),
        quantity: z.int(),
        price: ron,
        isAgreed: z.boolean().describe('Staff set its price'),
        listPrice: ron.nullable().describe("The catalogue's price today. Null on a free line"),
        isWork: z.boolean(),
      }),
    )
    .describe('What a revision or a copy starts from'),
  deliveryFee: ron.nullable().describe("Set where it is staff's own"),
  priceReason: z.string(),
  message: z.string().describe('What the buyer wrote when asking for it'),
  mailings: z.int().describe('How often this version was mailed'),
  link: z.string().nullable().describe("The path of the buyer's page, while the quote can be accepted"),
});
export type AdminSalesQuote = z.infer<typeof adminSalesQuote>;

const buyersSalesQuote = listedSalesQuote
  .pick({ number: true, version: true, state: true, orderId: true })
  .extend({
    terms: salesQuoteTerms
      .extend(listedSalesQuote.pick({ company: true, fullName: true, validUntil: true }).shape)
      .nullable()
      .describe('Null while it is being revised, and once it is withdrawn'),
  });
export type BuyersSalesQuote = z.infer<typeof buyersSalesQuote>;

const acceptedSalesQuote = z.object({
  orderId: z.string(),
  wasAccepted: z.boolean().describe('An earlier call made the order, with its own choices'),
});
export type AcceptedSalesQuote = z.infer<typeof acceptedSalesQuote>;

const salesQuoteQuery = paging.extend({
  search: text(200).optional(),
  state: unlessBlank(z.enum(salesQuoteState.options).optional()),
});
export type SalesQuoteQuery = z.infer<typeof salesQuoteQuery>;

const token = text(100).describe("What follows the `#` in the buyer's link");
const forStaff = { permission: 'orders.manage' } as const;
const ofQuote = { ...forStaff, params: z.object({ id: rowId }), reply: adminSalesQuote } as const;

export const salesQuoteRoutes = routesOf('orders', ['orders'], {
  list: route('GET /api/admin/sales-quotes', {
    ...forStaff,
    summary: 'List quotes for companies, newest first. Search by number, company, CUI, contact or order',
    query: salesQuoteQuery,
    reply: z.array(listedSalesQuote),
  }),
  preview: route('POST /api/admin/sales-quote-previews', {
    ...forStaff,
    topics: [],
    summary: 'Price a sales quote without saving it',
    body: refusingMisspelt(previewRequest),
    reply: salesQuotePrices,
  }),
  create: route('POST /api/admin/sales-quotes', {
    ...forStaff,
    summary: 'Make a sales quote. It holds no stock',
    headers: idempotencyHeaders,
    body: refusingMisspelt(newSalesQuote),
    status: 201,
    reply: adminSalesQuote,
  }),
  read: route('GET /api/admin/sales-quotes/:id', { ...ofQuote, summary: 'Read a sales quote' }),
  revise: route('PUT /api/admin/sales-quotes/:id', {
    ...ofQuote,
    summary: 'Revise a sales quote, or price a request. It cannot be accepted until it is sent again',
    body: refusingMisspelt(newSalesQuote.extend({ version: versionRead })),
  }),
  send: route('POST /api/admin/sales-quotes/:id/send', {
    ...ofQuote,
    summary: 'Mail a sales quote with its PDF and its link, or record that it was handed over',
    body: refusingMisspelt(
      z.object({
        version: versionRead,
        byMail: z.boolean().default(true),
        mailings: z.int().min(0).default(0).describe('As the caller read it, so that a repeat mails nothing'),
      }),
    ),
  }),
  withdraw: route('POST /api/admin/sales-quotes/:id/withdraw', {
    ...ofQuote,
    summary: 'Withdraw a sales quote, or decline a request. A buyer who had it by mail is told',
  }),
  acceptAsStaff: route('POST /api/admin/sales-quotes/:id/accept', {
    ...ofQuote,
    summary: 'Accept a sales quote for its buyer, which places the order. A repeat finds the same order',
    body: refusingMisspelt(acceptance),
    reply: acceptedSalesQuote,
  }),
  request: route('POST /api/sales-quotes/requests', {
    access: 'public',
    rate: 'mail',
    summary: 'Ask the shop to send a company a quote for a cart',
    headers: idempotencyHeaders,
    body: salesQuoteRequest,
    status: 201,
    reply: listedSalesQuote.pick({ number: true }),
  }),
  open: route('POST /api/sales-quotes/open', {
    access: 'public',
    summary: "Read a sales quote by its link. Once it is accepted, this also grants the order's cookie",
    body: z.object({ token }),
    reply: buyersSalesQuote,
  }),
  accept: route('POST /api/sales-quotes/accept', {
    access: 'public',
    rate: 'order',
    summary: 'Accept a sales quote by its link, which places the order. A repeat finds the same order',
    body: acceptance.extend({ token }),
    reply: acceptedSalesQuote,
  }),
});

const salesQuoteSnapshot = z.object({
  id: z.int(),
  revision: z.int().describe('Counts every change, where `version` counts those of its terms'),
  version,
  state: z.enum(['requested', 'draft', 'sent', 'accepted', 'withdrawn']),
  token: z.string(),
  pdfKey,
  customer: customerDetails.describe('Its `notes` are what the buyer wrote when asking for it'),
  deliveryMethod: handover,
  shippingAddress: orderDetails.shape.shippingAddress,
  pricing: z.object({
    lines: z.array(orderLine),
    delivery: taxedAmount,
    total: bani,
    cardOnlyAtCounter: z.boolean(),
  }),
  note: z.string(),
  pricedOn: day,
  validUntil: day,
  mailings: z.int().describe('How often this version was mailed'),
  wasMailed: z.boolean().describe('Some version of it was mailed to its present address'),
});
export type SalesQuoteSnapshot = z.infer<typeof salesQuoteSnapshot>;

export const salesQuoteEvents = { changed: event('sales_quote.changed', salesQuoteSnapshot) };

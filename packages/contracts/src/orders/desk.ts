import { hasNeededSector } from '@rigshop/romania/address';
import { z } from 'zod';
import { refusingMisspelt } from '../misspelt-fields';
import { namesPayer } from '../names';
import { route, routesOf } from '../route';
import { was } from '../was';
import {
  bani,
  day,
  errorReply,
  growing,
  idempotencyHeaders,
  instant,
  language,
  line,
  numeric,
  paging,
  ronInput,
  text,
  unlessBlank,
} from '../wire';
import { deliveryAddress, invoiceAddress, SECTOR_NEEDED, typedCompany } from './addresses';
import { fullName, optionalEmail, quote, quoteRequest } from './checkout';
import { typedCouponCode } from './coupons';
import { staffNote } from './details';
import { orderQuery } from './lifecycle';
import { adminOrder, adminOrderWithItems } from './order';
import { lockerId } from './places';
import { priceReason, staffLines } from './staff-lines';
import {
  deliveryMethod,
  fulfilmentState,
  fulfilmentStep,
  onlineMethod,
  orderTask,
  paymentMethod,
} from './states';

export const MAX_ORDERS_AT_ONCE = 200;

export const orderNumber = z.union([line(40), z.int().transform(String)]);

const staffOrder = z
  .object({
    fullName,
    phone: line(30).default(''),
    email: optionalEmail.describe('With none, the buyer gets no mail'),
    language: language.default('ro'),
    deliveryMethod: deliveryMethod.default('pickup'),
    paymentMethod: paymentMethod.default('cash'),
    lockerId,
    shippingAddress: deliveryAddress.nullish(),
    billingAddress: invoiceAddress.nullish(),
    company: typedCompany.nullish(),
    notes: text(2000).default(''),
    items: staffLines.min(1, 'An order needs a product'),
    priceReason,
    couponCode: typedCouponCode.nullish(),
    expectedTotal: numeric(ronInput).optional().describe('Any other total refuses the order'),
  })
  .refine((order) => order.deliveryMethod !== 'delivery' || !!order.shippingAddress, {
    path: ['shippingAddress'],
    message: 'A delivery needs an address',
  })
  .refine(
    ({ deliveryMethod, shippingAddress, billingAddress }) =>
      deliveryMethod === 'pickup' || !!billingAddress || !shippingAddress || hasNeededSector(shippingAddress),
    { path: ['shippingAddress', 'city'], message: SECTOR_NEEDED },
  )
  .refine((order) => namesPayer(order) || (order.deliveryMethod === 'pickup' && !order.billingAddress), {
    path: ['fullName'],
    message: "An invoice needs the buyer's name",
  })
  .refine((order) => order.phone.length >= 6 || (order.phone === '' && order.deliveryMethod === 'pickup'), {
    path: ['phone'],
    message: 'A phone number has at least 6 characters, and the courier needs one',
  })
  .refine((order) => order.email !== '' || !onlineMethod.safeParse(order.paymentMethod).success, {
    path: ['email'],
    message: 'The link for paying online is sent by e-mail',
  });
export type StaffOrder = z.infer<typeof staffOrder>;

const orderDraft = quoteRequest.omit({ cartItems: true }).extend({ items: staffLines.min(1) });
export type OrderDraft = z.infer<typeof orderDraft>;

const bulkStep = z.object({
  state: fulfilmentStep,
  courier: line(60).optional(),
  orders: z
    .array(z.object({ id: orderNumber, trackingNumber: line(60).optional(), was }))
    .min(1)
    .max(MAX_ORDERS_AT_ONCE),
});
export type BulkStep = z.infer<typeof bulkStep>;

const bulkOutcome = z.object({ id: z.string(), refusal: errorReply.nullable() });
export type BulkOutcome = z.infer<typeof bulkOutcome>;

const exportQuery = orderQuery.omit({ limit: true, offset: true }).extend({
  ids: unlessBlank(text(MAX_ORDERS_AT_ONCE * 9).optional()).describe('Only these orders, between commas'),
});
export type ExportQuery = z.infer<typeof exportQuery>;

const taskCount = z.object({
  task: orderTask,
  count: z.int(),
  deadline: day.nullable().describe('The nearest legal one'),
  daysLeft: z.int().nullable().describe('Until `deadline`, and negative after it'),
});

const taskSummary = z.object({
  tasks: z.array(taskCount).describe('Those that have an order'),
  bookingsToday: z.int().describe('Those whose device is not in yet'),
  openMessages: z.int(),
  quoteRequests: z.int().describe('Sales quotes that buyers asked for, and that wait for their prices'),
  labelsToPrint: z.int(),
  pickupsToOrder: z.int().describe('Couriers that will not come for their parcels until they are asked'),
});
export type TaskSummary = z.infer<typeof taskSummary>;

const historyEvent = growing(
  z.enum([
    'placed',
    'price_agreed',
    'edited',
    'part_withdrawn',
    ...fulfilmentStep.options,
    'expired',
    'reopened',
    'parcel_corrected',
    'goods_arrived',
    'goods_missing',
    'awb_cancelled',
    'return_awb_made',
    'sent_back',
    'terms_granted',
    'terms_revoked',
    'debt_reminder_sent',
    'advance_asked',
    'advance_dropped',
    'payment_claimed',
    'payment_method_chosen',
    'payment_in_review',
    'payment_failed',
    'provider_alert',
    'buyer_corrected',
    'reverse_charge_applied',
    'reverse_charge_removed',
    'vat_kept',
    'shipping_address_set',
    'billing_address_set',
    'serials_set',
    'restocked',
    'slot_moved',
    'return_requested',
    'return_received',
    'return_refunded',
    'return_rejected',
    'return_closed',
  ]),
);
export type HistoryEvent = z.infer<typeof historyEvent>;

const historyEntry = z.object({
  at: instant,
  what: historyEvent,
  detail: z
    .string()
    .describe('A parcel, a payment method, an alert, a sum, a slot or a reason, as `what` needs'),
  author: z.string().nullable().describe("A staff member's e-mail; null for the buyer or the shop itself"),
});
export type HistoryEntry = z.infer<typeof historyEntry>;

const matchQuery = z.object({
  numbers: z.array(z.string().max(40)).max(10_000).describe('These orders, in any state'),
  amounts: z.array(bani).max(1000).describe('Orders on which one of these is due'),
  withCourier: z.boolean().describe('Ramburs parcels whose money has not come'),
});
export type MatchQuery = z.infer<typeof matchQuery>;

const payableOrder = z.object({
  id: z.string(),
  createdAt: instant,
  fullName: z.string(),
  companyName: z.string(),
  total: bani,
  advance: z.object({ amount: bani }).nullable(),
  fulfilmentState,
  isWithCourier: z.boolean(),
  courier: z.string(),
  trackingNumber: z.string(),
});
export type PayableOrder = z.infer<typeof payableOrder>;

const ofOrder = { permission: 'orders.read', query: paging } as const;

export const deskRoutes = routesOf('orders', ['orders'], {
  placeAsStaff: route('POST /api/admin/orders', {
    permission: 'orders.manage',
    summary: 'Enter a phone or counter order. It needs no e-mail, and ramburs is confirmed at once',
    headers: idempotencyHeaders,
    body: refusingMisspelt(staffOrder),
    status: 201,
    reply: adminOrderWithItems,
  }),
  preview: route('POST /api/admin/order-previews', {
    topics: [],
    permission: 'orders.manage',
    summary: "What an order of staff's lines would come to. Nothing is held",
    body: orderDraft,
    reply: quote,
  }),
  stepMany: route('POST /api/admin/order-steps', {
    permission: 'orders.manage',
    summary: 'Take the same step on many orders. One that is refused does not stop the others',
    body: refusingMisspelt(bulkStep),
    reply: z.array(bulkOutcome),
  }),
  exportOrders: route('GET /api/admin/order-exports', {
    permission: 'accounting.manage',
    summary: 'The orders that the list would show, as a CSV for Romanian Excel',
    query: exportQuery,
    produces: 'text/csv',
  }),
  tasks: route('GET /api/admin/order-tasks', {
    permission: 'orders.manage',
    summary: 'Count what waits for staff',
    reply: taskSummary,
  }),
  history: route('GET /api/admin/orders/:orderId/history', {
    ...ofOrder,
    summary: 'What happened to an order, newest first. Its money and its mails have their own lists',
    reply: z.array(historyEntry),
  }),
  notes: route('GET /api/admin/orders/:orderId/notes', {
    ...ofOrder,
    summary: "List an order's internal notes, oldest first",
    reply: z.array(staffNote),
  }),
  addNote: route('POST /api/admin/orders/:orderId/notes', {
    permission: 'orders.note',
    summary: 'Add a note that only staff see',
    body: z.object({ text: text(1000).min(1) }),
  }),
  related: route('GET /api/admin/orders/:orderId/related', {
    ...ofOrder,
    summary: 'The other orders and jobs with the same e-mail or phone, newest first',
    reply: z.array(adminOrder),
  }),
  findPayable: route('POST /internal/payable-orders', {
    access: 'service',
    summary: 'Find the orders that credits on a bank statement may be for',
    body: matchQuery,
    reply: z.array(payableOrder),
  }),
});

import { z } from 'zod';
import { refusingMisspelt } from '../misspelt-fields';
import { route, routesOf } from '../route';
import { was } from '../was';
import {
  email,
  idempotencyHeaders,
  line,
  nearDay,
  orderLookup,
  paging,
  ron,
  text,
  unlessBlank,
} from '../wire';
import { deliveryAddress, invoiceAddress, typedAddress, typedCompany } from './addresses';
import { fullName } from './checkout';
import { lineNumber } from './lines';
import { adminOrder, adminOrderWithItems, orderWithItems } from './order';
import { lineUnits } from './returns';
import { orderSnapshot } from './snapshot';
import {
  deliveryMethod,
  fulfilmentStep,
  onlineMethod,
  orderFlag,
  orderKind,
  orderStatus,
  orderTask,
  paymentMethod,
} from './states';

export const orderQuery = paging.extend({
  search: text(200).optional().describe('A number, name, e-mail, phone, CUI, tracking number or serial'),
  kind: unlessBlank(z.enum([...orderKind.options, 'any']).default('product')),
  task: unlessBlank(orderTask.optional()),
  paymentMethod: unlessBlank(paymentMethod.optional()),
  deliveryMethod: unlessBlank(deliveryMethod.optional()),
  from: unlessBlank(nearDay.optional()).describe('The first day of placing, in Bucharest'),
  to: unlessBlank(nearDay.optional()),
  status: unlessBlank(orderStatus.optional()),
  flag: unlessBlank(z.enum([...orderFlag.options, 'any']).optional()),
});
export type OrderQuery = z.infer<typeof orderQuery>;

export const typedSerials = z.array(line(60).min(1)).max(999);
export const lineSerials = z.array(z.object({ line: lineNumber, serials: typedSerials })).max(100);
export type LineSerials = z.infer<typeof lineSerials>;

const fulfilmentChange = z.object({
  state: fulfilmentStep,
  courier: line(60).optional(),
  trackingNumber: line(60).optional(),
  lines: lineUnits.optional().describe('What is shipped now. Without them, all that is left'),
  serials: lineSerials
    .optional()
    .describe('Of what is shipped or picked up. They are added to those that the lines have'),
  shipment: z
    .int()
    .optional()
    .describe(
      'The one that ends, or whose courier and number `shipped` corrects. By default all, or the latest',
    ),
  was,
});
export type FulfilmentChange = z.infer<typeof fulfilmentChange>;

const newTotal = ron.describe('The total that staff agree to, where reverse charge changes it');

const orderCorrection = z
  .strictObject({
    shippingAddress: deliveryAddress.describe('Until the parcel is delivered. The fee stays as it was'),
    lockerId: line(100).describe(
      'Sends it to this locker instead. A `shippingAddress` sends it to that address',
    ),
    billingAddress: typedAddress,
    fullName,
    email,
    phone: line(30).min(6),
    company: typedCompany.nullable(),
    expectedTotal: newTotal,
    serials: lineSerials.describe('Replaces the serial numbers of the lines that it names'),
    returnedSerials: lineSerials.describe('For each line that it names, all of the units that came back'),
    was,
  })
  .partial();
export type OrderCorrection = z.infer<typeof orderCorrection>;

const vatReview = z.strictObject({
  keep: z.boolean().default(false).describe('Leaves the order as it is, and drops the flag'),
  expectedTotal: newTotal.optional(),
});
export type VatReview = z.infer<typeof vatReview>;

const grants = z.array(z.string()).max(100);
const heldGrants = z.object({ orders: grants, readable: grants });

const ownOrder = { permission: 'orders.manage', reply: orderWithItems } as const;
const byBuyer = { ...ownOrder, access: 'order', rate: 'order' } as const;
const byStaff = { ...ownOrder, reply: adminOrderWithItems } as const;
const staffList = { permission: 'orders.manage', query: orderQuery, reply: z.array(adminOrder) } as const;

export const orderRoutes = routesOf('orders', ['orders'], {
  read: route('GET /api/orders/:orderId', {
    ...ownOrder,
    access: 'reader',
    summary: 'Read an order',
  }),
  lookUp: route('POST /api/order-lookups', {
    access: 'public',
    looksUpOrder: true,
    summary: 'Find an order by its number and e-mail, which grants reading it',
    body: orderLookup,
    reply: orderWithItems,
  }),
  cancel: route('POST /api/orders/:orderId/cancel', {
    ...byBuyer,
    summary: 'Cancel an order that has not left; a buyer only while nothing is paid',
  }),
  leaveProvider: route('GET /api/orders/:orderId/cancel', {
    access: 'public',
    summary: "Where a provider's cancel link leads: back to the payment options. It cancels nothing",
    status: 303,
  }),
  setStatus: route('POST /api/orders/:orderId/status', {
    ...byBuyer,
    summary: 'A buyer may cancel; staff may also ship and deliver. Nothing here makes an order paid',
    body: z.object({ status: orderStatus }),
  }),
  choosePaymentMethod: route('POST /api/orders/:orderId/payment-method', {
    ...byBuyer,
    summary: 'Choose another way to pay',
    body: z.object({ paymentMethod }),
  }),
  claimPayment: route('POST /api/orders/:orderId/notify-payment', {
    ...byBuyer,
    summary:
      'Tell the shop that the money was sent, which keeps the order through the next working day, once',
  }),
  markPaid: route('POST /api/orders/:orderId/mark-paid', {
    ...byBuyer,
    summary: 'The same claim, naming the method. It does not make the order paid',
    body: z.object({ paymentMethod: paymentMethod.optional() }).default({}),
  }),
  notifyShop: route('POST /api/webhook/order-notification', {
    access: 'visitor',
    permission: 'orders.manage',
    summary: "The same claim, with the order in the body. It needs the order's cookie",
    body: z.object({ orderId: z.union([z.string().max(40), z.int().transform(String)]) }),
    reply: orderWithItems,
  }),
  addBillingAddress: route('POST /api/orders/:orderId/billing-address', {
    ...byBuyer,
    summary: 'Add the billing address that an invoice is waiting for',
    body: invoiceAddress,
  }),
  list: route('GET /api/admin/orders', {
    ...staffList,
    summary: 'Search orders, newest first. Jobs come only with `kind`',
  }),
  listAtPublicPath: route('GET /api/orders', {
    ...staffList,
    summary: 'The same as /api/admin/orders',
  }),
  readAsStaff: route('GET /api/admin/orders/:orderId', {
    ...byStaff,
    permission: 'orders.read',
    summary: 'Read an order of either kind, with its next allowed steps',
  }),
  correct: route('PATCH /api/admin/orders/:orderId', {
    ...byStaff,
    summary: 'Correct addresses, the buyer or serial numbers. A new payer reverses and reissues the invoice',
    body: orderCorrection,
  }),
  reviewVat: route('POST /api/admin/orders/:orderId/vat-review', {
    ...byStaff,
    summary: 'Answer a flag about reverse charge: move the order to its `reviewedTotal`, or keep it',
    body: vatReview,
  }),
  fulfil: route('POST /api/admin/orders/:orderId/fulfilment', {
    ...byStaff,
    summary: "Take one of the order's next steps",
    body: fulfilmentChange,
  }),
  reopen: route('POST /api/admin/orders/:orderId/reopen', {
    ...byStaff,
    summary: 'Reopen an expired order at its own prices, if the stock allows',
  }),
  restock: route('POST /api/admin/orders/:orderId/restock', {
    ...byStaff,
    summary: 'Put units that came back on sale again, after inspecting them',
    headers: idempotencyHeaders,
    body: refusingMisspelt(
      z.object({
        lines: lineUnits,
        serials: lineSerials
          .optional()
          .describe('Which of the units that came back, when not all go on sale'),
      }),
    ),
  }),
  snapshot: route('GET /internal/orders/:orderId', {
    version: 2,
    access: 'service',
    summary: 'Read a placed order as its events carry it',
    reply: orderSnapshot,
  }),
  checkGrants: route('POST /internal/order-grants', {
    access: 'service',
    summary: "The numbers of the orders that the grants in a visitor's cookies still open",
    body: heldGrants,
    reply: heldGrants,
  }),
  beginPayment: route('POST /internal/orders/:orderId/payment-method', {
    version: 2,
    access: 'service',
    summary: 'Note the method of a payment that is starting, or refuse an order that cannot be paid',
    body: z.object({ paymentMethod: onlineMethod }),
    reply: orderSnapshot,
  }),
});

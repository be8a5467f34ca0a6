import { z } from 'zod';
import { lineType, pricedLine } from '../catalog/holds';
import { event } from '../event';
import { bani, instant, language, ron } from '../wire';

export const paymentMethod = z.enum(['banktransfer', 'cash', 'paypal', 'revolutpay', 'googlepay']);
export type PaymentMethod = z.infer<typeof paymentMethod>;

export const deliveryMethod = z.enum(['delivery', 'pickup']);
export type DeliveryMethod = z.infer<typeof deliveryMethod>;

export const paymentState = z.enum(['unpaid', 'claimed', 'partly_paid', 'paid']);
export type PaymentState = z.infer<typeof paymentState>;

export const fulfilmentState = z.enum([
  'open',
  'ready_for_pickup',
  'picked_up',
  'shipped',
  'delivered',
  'cancelled',
]);
export type FulfilmentState = z.infer<typeof fulfilmentState>;

export const orderStatus = z.enum(['pending', 'completed', 'shipped', 'delivered', 'failed', 'cancelled']);
export type OrderStatus = z.infer<typeof orderStatus>;

const address = z.object({
  street: z.string(),
  city: z.string(),
  county: z.string(),
  countyCode: z.string().nullable(),
  sector: z.int().nullable(),
});

const company = z.object({ name: z.string(), cui: z.string(), registerNumber: z.string() });

/** What the buyer told us. */
const orderDetails = z.object({
  fullName: z.string(),
  email: z.string(),
  phone: z.string(),
  language,
  company: company.nullable(),
  deliveryMethod,
  paymentMethod,
  shippingAddress: address.nullable(),
  billingAddress: address.nullable(),
  notes: z.string(),
});
export type OrderDetails = z.infer<typeof orderDetails>;

const vatRate = z.number().nullable().describe('Percent; null when the seller is exempt');

/** What the shop worked out when the order was placed. It never changes afterwards. */
const orderPricing = z.object({
  lines: z.array(pricedLine.extend({ discount: bani, total: bani, vatRate, vat: bani })),
  delivery: z.object({ total: bani, vatRate, vat: bani }),
  total: bani,
  cardOnlyAtCounter: z.boolean().describe('The total is above the legal cash ceiling'),
});
export type OrderPricing = z.infer<typeof orderPricing>;

export const orderSnapshot = z.object({
  id: z.string(),
  revision: z.int(),
  holdId: z.string(),
  createdAt: instant,
  details: orderDetails,
  pricing: orderPricing,
  paymentState,
  fulfilmentState,
  amountPaid: bani,
  wasPaid: z.boolean().describe('It was paid in full before any cancellation. This never goes back to false'),
  courier: z.string().nullable(),
  trackingNumber: z.string().nullable(),
});
export type OrderSnapshot = z.infer<typeof orderSnapshot>;

const carriesOrder = z.object({ order: orderSnapshot });

/** Each of these carries the whole order, so a reader needs only the highest revision that it has seen. */
export const orderEvents = {
  placed: event('order.placed', carriesOrder),
  paid: event('order.paid', carriesOrder),
  updated: event('order.updated', carriesOrder),
  ready_for_pickup: event('order.ready_for_pickup', carriesOrder),
  picked_up: event('order.picked_up', carriesOrder),
  shipped: event('order.shipped', carriesOrder),
  delivered: event('order.delivered', carriesOrder),
  cancelled: event('order.cancelled', carriesOrder),
};

export const checkoutEvents = {
  abandoned: event('checkout.abandoned', z.object({ orderId: z.string(), holdId: z.string() })),
};

export const orderItem = z.object({
  type: lineType,
  productId: z.int().nullable(),
  serviceId: z.int().nullable(),
  name: z.string(),
  imageUrl: z.string().nullable(),
  price: ron,
  quantity: z.int(),
  total: ron,
});
export type OrderItem = z.infer<typeof orderItem>;

export const order = z.object({
  id: z.string(),
  createdAt: instant,
  status: orderStatus,
  paymentState,
  fulfilmentState,
  subtotal: ron,
  deliveryFee: ron,
  total: ron,
  amountPaid: ron,
  amountDue: ron,
  deliveryMethod,
  paymentMethod,
  cardOnlyAtCounter: z.boolean(),
  fullName: z.string(),
  email: z.string(),
  contactEmail: z.string(),
  contactPhone: z.string(),
  company: company.nullable(),
  shippingAddress: z.string().nullable(),
  billingAddress: z.string().nullable(),
  courier: z.string().nullable(),
  trackingNumber: z.string().nullable(),
  notes: z.string(),
  cancellable: z.boolean().describe('Whether the buyer may still cancel'),
});
export type Order = z.infer<typeof order>;

export const orderWithItems = z.object({ order, items: z.array(orderItem) });
export type OrderWithItems = z.infer<typeof orderWithItems>;

export const fulfilmentStep = fulfilmentState.exclude(['open']);
export type FulfilmentStep = z.infer<typeof fulfilmentStep>;

export const adminOrder = order.extend({
  nextSteps: z.array(fulfilmentStep),
  flags: z.array(z.enum(['address_unclear', 'overpaid', 'paid_but_cancelled', 'billing_address_missing'])),
});
export type AdminOrder = z.infer<typeof adminOrder>;

export const adminOrderWithItems = orderWithItems.extend({ order: adminOrder });
export type AdminOrderWithItems = z.infer<typeof adminOrderWithItems>;

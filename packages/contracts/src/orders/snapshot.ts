import { z } from 'zod';
import { pricedLine } from '../catalog/holds';
import { event } from '../event';
import { isRamburs } from '../standing';
import { bani, day, instant, language } from '../wire';
import { job, repair } from './job';
import {
  cancelReason,
  deliveryMethod,
  fulfilmentState,
  orderFlag,
  orderKind,
  paymentMethod,
  paymentState,
  receiptMethod,
  refundState,
  returnState,
} from './states';

const address = z.object({
  street: z.string(),
  city: z.string(),
  county: z.string(),
  countyCode: z.string().nullable(),
  sector: z.int().nullable(),
});

export const company = z.object({ name: z.string(), cui: z.string(), registerNumber: z.string() });

/** What the buyer told us. A service order is a pickup that is paid at the counter. */
const orderDetails = z.object({
  fullName: z.string(),
  email: z.string(),
  phone: z.string(),
  language,
  company: company.nullable(),
  deliveryMethod,
  express: z.boolean().optional().describe('Set when the buyer chose express delivery'),
  paymentMethod,
  shippingAddress: address.nullable(),
  billingAddress: address.nullable(),
  notes: z.string(),
  linkRevision: z
    .int()
    .optional()
    .describe('Counts the corrections of the e-mail. Each ends the links that were mailed before it'),
  erased: z.literal(true).optional().describe("The customer's data was erased, so the rest is blank"),
});
export type OrderDetails = z.infer<typeof orderDetails>;

/** Money goes back the way that it came, and what a courier collected goes back by transfer. */
export function refundsByTransfer(details: OrderDetails, paidBy: string | null, hasLeft: boolean): boolean {
  return paidBy === 'banktransfer' || (isRamburs(details) && hasLeft);
}

const vatRate = z.number().nullable().describe('Percent; null when the seller is exempt');

/** Fixed when a product order is placed, and set anew by each answer to a job's quote. A line's `total` and `vat` are after its discount. */
const orderPricing = z.object({
  lines: z.array(pricedLine.extend({ discount: bani, total: bani, vatRate, vat: bani })),
  delivery: z.object({ total: bani, vatRate, vat: bani }),
  total: bani,
  couponCode: z.string().nullable(),
  cardOnlyAtCounter: z.boolean().describe('The total is above the legal cash ceiling'),
});
export type OrderPricing = z.infer<typeof orderPricing>;

export const linePosition = z.int().min(0).max(999).describe("The line's place in the order, from 0");
export const refundableLine = z.union([linePosition, z.literal('delivery')]);

const refundedLine = z.object({ line: refundableLine, quantity: z.int(), total: bani, vat: bani });
export type RefundedLine = z.infer<typeof refundedLine>;

export const orderRefund = z.object({
  id: z.uuid(),
  method: receiptMethod,
  amount: bani,
  state: refundState,
  lines: z
    .array(refundedLine)
    .describe(
      'What it takes off the sale. Empty for money that was never owed. Of a refund that is split between two methods, the first part names all lines',
    ),
  returnId: z.uuid().nullable(),
});
export type OrderRefund = z.infer<typeof orderRefund>;

export const orderReturn = z.object({
  id: z.uuid(),
  state: returnState,
  basis: z
    .enum(['statutory', 'policy', 'late'])
    .describe("In a consumer's 14 days, in the shop's own period, or after both. Staff judge it"),
  fullName: z.string(),
  lines: z.array(z.object({ line: linePosition, quantity: z.int() })),
  reason: z.string(),
  iban: z.string().nullable(),
  ibanUnconfirmed: z
    .boolean()
    .optional()
    .describe(
      "Only a number and an e-mail vouch for the IBAN. Nothing goes to it until the order's link confirms it",
    ),
  requestedAt: instant,
  refundBy: day.describe('The legal deadline for the refund'),
  note: z.string().describe('What staff told the buyer, such as why it was rejected'),
});
export type OrderReturn = z.infer<typeof orderReturn>;

export const orderSnapshot = z.object({
  id: z.string(),
  kind: orderKind,
  revision: z.int(),
  holdId: z.string().describe('A reopened order has a new one'),
  createdAt: instant,
  details: orderDetails,
  billingRevision: z
    .int()
    .describe('Counts the corrections that reverse an invoice: of the payer, a receipt or a quote'),
  pricing: orderPricing,
  paymentState,
  fulfilmentState,
  flags: z.array(orderFlag),
  amountPaid: bani.describe('Received, before any refund'),
  wasPaid: z
    .boolean()
    .describe(
      'It was paid in full before any cancellation. Only a corrected receipt or a new quote takes it back, before the goods leave. A free job never has it',
    ),
  paymentRevision: z.int().describe('Counts the times that `wasPaid` was taken back, from 0'),
  awaitedSequence: z
    .int()
    .optional()
    .describe(
      'Set while it holds its goods for a refund or a reversal, until its account reaches this sequence',
    ),
  paidBy: receiptMethod.nullable().describe('Of the latest receipt'),
  fiscalReceipt: z
    .string()
    .nullable()
    .describe("The cash register's receipt, when all of the money went through it"),
  refunds: z
    .array(orderRefund)
    .describe('Oldest first. None is ever removed, and only its state and method change'),
  returns: z.array(orderReturn).describe('Oldest first'),
  job: job.nullable().describe('Set for a service order'),
  repairs: z.array(repair).describe('The warranty claims on what this order sold'),
  payBy: instant.nullable().describe('When it expires unpaid; null when it does not'),
  reminded: z.boolean().describe('The one reminder to pay is owed'),
  overdue: z.boolean().describe('Its time is up, and it waits only for the providers to confirm no payment'),
  cancelReason: cancelReason.nullable(),
  courier: z.string().nullable(),
  trackingNumber: z.string().nullable(),
  trackingUrl: z.string().nullable(),
  serials: z.array(z.array(z.string())).describe('For each line'),
  restocked: z.array(z.int()).describe('For each line, the units that went back on sale. It only grows'),
  leftAt: instant.nullable().describe('When it was shipped or picked up'),
  handedOverAt: instant.nullable().describe('When it was delivered or picked up'),
});
export type OrderSnapshot = z.infer<typeof orderSnapshot>;

/** A service in a cart of products is booked and sold by itself. A service order sells its labour and its parts. */
export function isSold(
  { kind }: Pick<OrderSnapshot, 'kind'>,
  { type }: { type: 'product' | 'service' },
): boolean {
  return kind === 'service' || type === 'product';
}

const carriesOrder = z.object({ order: orderSnapshot });

/** Each of these carries the whole order, so a reader needs only the highest revision that it has seen. */
export const orderEvents = {
  placed: event('order.placed', carriesOrder),
  paid: event('order.paid', carriesOrder),
  updated: event('order.updated', carriesOrder),
  overdue: event('order.overdue', carriesOrder),
  reopened: event('order.reopened', carriesOrder),
  confirmed: event('order.confirmed', carriesOrder),
  ready_for_pickup: event('order.ready_for_pickup', carriesOrder),
  picked_up: event('order.picked_up', carriesOrder),
  shipped: event('order.shipped', carriesOrder),
  delivered: event('order.delivered', carriesOrder),
  refused: event('order.refused', carriesOrder),
  lost: event('order.lost', carriesOrder),
  cancelled: event('order.cancelled', carriesOrder),
};

export const checkoutEvents = {
  abandoned: event('checkout.abandoned', z.object({ orderId: z.string(), holdId: z.string() })),
};

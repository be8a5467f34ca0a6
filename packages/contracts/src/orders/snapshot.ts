import { z } from 'zod';
import { awaitedGoods } from '../catalog/backorders';
import { event } from '../event';
import { bani, day, instant } from '../wire';
import { awb } from './awbs';
import { orderDetails } from './details';
import { job, repair } from './job';
import { lineNumber, lineQuantity, orderLine, shipment, taxedAmount, type OrderLine } from './lines';
import {
  cancelReason,
  fulfilmentState,
  orderFlag,
  orderKind,
  paymentState,
  receiptMethod,
  refundState,
  returnState,
} from './states';

/** Set when a product order is placed or edited, and by each answer to a job's quote. */
const orderPricing = z.object({
  lines: z.array(orderLine),
  delivery: taxedAmount,
  total: bani,
  couponCode: z.string().nullable(),
  cardOnlyAtCounter: z.boolean().describe('The total is above the legal cash ceiling'),
  pricedOn: day.optional().describe('The day whose rules of VAT it follows. Older orders have none'),
});
export type OrderPricing = z.infer<typeof orderPricing>;

export const refundableLine = z.union([lineNumber, z.literal('delivery')]);

const refundedLine = z.object({
  line: refundableLine,
  quantity: z.int().describe('0 for a reduction, which lowers the price of the units that the buyer keeps'),
  total: bani,
  vat: bani,
});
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
  toOrder: z.string().nullish().describe('The order that it paid for, in an exchange'),
});
export type OrderRefund = z.infer<typeof orderRefund>;

export const orderReturn = z.object({
  id: z.uuid(),
  state: returnState,
  basis: z
    .enum(['statutory', 'policy', 'late'])
    .describe("In a consumer's 14 days, in the shop's own period, or after both. Staff judge it"),
  fullName: z.string(),
  lines: z.array(lineQuantity),
  reason: z.string(),
  iban: z.string().nullable(),
  ibanUnconfirmed: z
    .boolean()
    .describe(
      "Only a number and an e-mail vouch for the IBAN. Nothing goes to it until the order's link confirms it",
    ),
  requestedAt: instant,
  refundBy: day.describe('The legal deadline for the refund'),
  note: z.string().describe('What staff told the buyer, such as why it was rejected'),
});
export type OrderReturn = z.infer<typeof orderReturn>;

export const paymentTerms = z
  .object({ days: z.int(), dueOn: day.nullable().describe('Set when its first goods leave') })
  .describe('Staff have let it leave unpaid');
const orderEdit = z.object({
  revision: z.int().describe('Of the order, once it was edited'),
  at: instant,
  added: z.array(lineQuantity),
  removed: z.array(lineQuantity),
  isRedirected: z.boolean().describe('It changed the delivery'),
  totalBefore: bani,
  wasPaid: z.boolean().describe('The order had been paid in full before it'),
  holdId: z.string().nullable().describe("Of the units that it added. The order's own hold takes them over"),
  returnId: z.uuid().nullable().describe("The buyer's withdrawal that made it"),
});
export type OrderEdit = z.infer<typeof orderEdit>;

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
  ...orderPricing.shape,
  repricing: z
    .object({ revision: z.int(), amountPaid: bani })
    .optional()
    .describe(
      'Set once an edit or reverse charge has changed what it sells for: in which revision, and what had come in by then',
    ),
  edits: z.array(orderEdit).optional().describe('Oldest first'),
  droppedLines: z
    .array(orderLine)
    .optional()
    .describe('Those that edits have left with no unit. They only give a name to a number'),
  advance: z
    .object({ amount: bani, revision: z.int() })
    .optional()
    .describe(
      'Set once staff have asked for one: how much is paid first, or 0 for none, and since which revision',
    ),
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
  job: job.nullable().describe('The job that a service order charges for'),
  repairs: z.array(repair).describe('The warranty claims on what this order sold'),
  payBy: instant.nullable().describe('When it expires unpaid; null when it does not'),
  paymentTerms: paymentTerms.optional(),
  debtReminder: z
    .object({ number: z.int(), sentAt: instant })
    .optional()
    .describe('The last that staff sent of what is owed, counted from 1'),
  reminded: z.boolean().describe('The one reminder to pay is owed'),
  overdue: z.boolean().describe('Its time is up, and it waits only for the providers to confirm no payment'),
  cancelReason: cancelReason.nullable(),
  shipments: z.array(shipment).describe("Oldest first. A job's order has none"),
  unsent: z
    .array(lineQuantity)
    .optional()
    .describe('Set while a part has left: the units that are still in the shop'),
  awaited: z.array(awaitedGoods).optional().describe('Set once it has had to wait for goods from a supplier'),
  missedDay: day.optional().describe('Set while goods that were promised for this day have not come'),
  awbs: z.array(awb).optional().describe('Those that a courier has made, oldest first. None is ever removed'),
  leftAt: instant.nullable().describe('When its first goods left, or its job was collected'),
  handedOverAt: instant.nullable().describe('When the buyer had all of it'),
});
export type OrderSnapshot = z.infer<typeof orderSnapshot>;

/** A service in a cart of products is booked and sold by itself. A service order sells its labour and its parts. */
export function isSold({ kind }: Pick<OrderSnapshot, 'kind'>, { type }: Pick<OrderLine, 'type'>): boolean {
  return kind === 'service' || type !== 'service';
}

const carriesOrder = z.object({ order: orderSnapshot });

/** Each of these carries the whole order, so a reader needs only the highest revision that it has seen. */
export const orderEvents = {
  placed: event('order.placed', carriesOrder, 2),
  paid: event('order.paid', carriesOrder, 2),
  updated: event('order.updated', carriesOrder, 2),
  overdue: event('order.overdue', carriesOrder, 2),
  reopened: event('order.reopened', carriesOrder, 2),
  confirmed: event('order.confirmed', carriesOrder, 2),
  ready_for_pickup: event('order.ready_for_pickup', carriesOrder, 2),
  picked_up: event('order.picked_up', carriesOrder, 2),
  shipped: event('order.shipped', carriesOrder, 2),
  delivered: event('order.delivered', carriesOrder, 2),
  refused: event('order.refused', carriesOrder, 2),
  lost: event('order.lost', carriesOrder, 2),
  cancelled: event('order.cancelled', carriesOrder, 2),
};

export const checkoutEvents = {
  abandoned: event('checkout.abandoned', z.object({ orderId: z.string(), holdId: z.string() })),
};

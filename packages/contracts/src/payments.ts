import { z } from 'zod';
import { event } from './event';
import { refusingMisspelt } from './misspelt-fields';
import { paymentMethod } from './orders/order';
import { route } from './route';
import { bani, idempotencyHeaders, instant, line, numeric, orderParams, paging, ron, ronInput } from './wire';

/** How money really arrived: any way to pay, or a card at the counter. */
const receiptMethod = z.enum([...paymentMethod.options, 'card']);
export type ReceiptMethod = z.infer<typeof receiptMethod>;

const newPayment = z.object({
  method: receiptMethod,
  amount: numeric(ronInput.positive()),
  currency: z.literal('RON', 'Amounts are recorded in RON').default('RON'),
  reference: line(140).default(''),
});
export type NewPayment = z.infer<typeof newPayment>;

const payment = z.object({
  id: z.uuid(),
  orderId: z.string(),
  method: receiptMethod,
  amount: ron,
  reference: z.string(),
  totalReceived: ron.describe("The order's running total after this payment"),
  recordedBy: z.string(),
  recordedAt: instant,
});
export type Payment = z.infer<typeof payment>;

export const paymentRoutes = {
  record: route({
    method: 'POST',
    path: '/api/admin/orders/:orderId/payments',
    access: 'staff',
    summary: 'Record money received for an order',
    params: orderParams,
    headers: idempotencyHeaders,
    body: refusingMisspelt(newPayment),
    status: 201,
    reply: payment,
  }),
  list: route({
    method: 'GET',
    path: '/api/admin/orders/:orderId/payments',
    access: 'staff',
    summary: "List an order's payments, newest first",
    params: orderParams,
    query: paging,
    reply: z.array(payment),
  }),
};

const paymentReceived = z.object({
  paymentId: z.uuid(),
  orderId: z.string(),
  method: receiptMethod,
  amount: bani,
  totalReceived: bani,
  sequence: z.int().describe("Counts the order's ledger rows; the highest holds the current total"),
});
export type PaymentReceived = z.infer<typeof paymentReceived>;

export const paymentEvents = { received: event('payment.received', paymentReceived) };

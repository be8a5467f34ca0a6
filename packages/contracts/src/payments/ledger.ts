import { z } from 'zod';
import { refusingMisspelt } from '../misspelt-fields';
import { unitCount } from '../orders/returns';
import { refundableLine } from '../orders/snapshot';
import {
  fulfilmentState,
  handMethod,
  onlineMethod,
  paymentAlert,
  receiptMethod,
  refundState,
} from '../orders/states';
import { route, routesOf } from '../route';
import {
  bani,
  idempotencyHeaders,
  instant,
  line,
  monthParams,
  numeric,
  orderParams,
  paging,
  ron,
  ronInput,
} from '../wire';
import { attemptState, charge } from './attempts';

const newPayment = z.object({
  method: handMethod,
  amount: numeric(ronInput.positive()),
  currency: z.literal('RON', 'Amounts are recorded in RON').default('RON'),
  reference: line(140).default(''),
  fiscalReceipt: line(40)
    .default('')
    .describe("The number of the cash register's receipt, at the counter. A day takes each number once"),
  expectedOutstanding: numeric(ronInput)
    .optional()
    .describe('What the order was seen to owe. Any other amount refuses the receipt'),
});
export type NewPayment = z.infer<typeof newPayment>;

export const payment = z.object({
  id: z.uuid(),
  orderId: z.string(),
  kind: z.enum(['receipt', 'refund', 'correction']),
  method: receiptMethod,
  amount: ron.describe('Negative for money that left'),
  charge: charge.nullable().describe('What the provider moved, when one did'),
  reference: z.string(),
  fiscalReceipt: z.string(),
  totalReceived: ron.describe("The order's running total of receipts after this row"),
  totalRefunded: ron,
  correctable: z.boolean().describe('It was entered by hand, and has not been corrected'),
  recordedBy: z.string().describe("A staff member's e-mail, or the provider's name"),
  recordedAt: instant,
});
export type Payment = z.infer<typeof payment>;

const byHand = {
  method: handMethod
    .optional()
    .describe(
      'Records money that staff sent back themselves. Without it, money goes back the way that it came',
    ),
  reference: line(140).default(''),
};

const expectedFulfilment = fulfilmentState
  .optional()
  .describe('The state that the order was seen in. It is refused if the goods have left since');

const correction = z.object({
  paymentId: z.uuid(),
  reason: line(140).min(1, 'Say what the mistake was'),
  expectedFulfilment,
});

const refundLines = z.array(z.object({ line: refundableLine, quantity: unitCount.default(1) })).max(101);

const reduction = {
  amount: numeric(ronInput.positive())
    .optional()
    .describe('A reduction, instead of lines: this much goes back, and the buyer keeps the goods'),
  line: refundableLine
    .optional()
    .describe('The line that `amount` is for. By default all the goods share it'),
};

const newRefund = z
  .object({
    lines: refundLines.default([]),
    surplus: z.boolean().default(false).describe('Returns what is held and not owed, instead of lines'),
    ...reduction,
    reason: line(140).optional().describe('Needed with `amount`. Only staff see it'),
    returnId: z
      .uuid()
      .optional()
      .describe('The return that it is for, which ends once all its units are refunded'),
    toOrder: line(40)
      .min(1)
      .optional()
      .describe('An exchange: it pays what this other order owes, and only the rest goes back'),
    expectedAmount: numeric(ronInput).optional().describe('Any other amount refuses the refund'),
    expectedRefunds: z
      .int()
      .min(0)
      .optional()
      .describe(
        'How many refunds the account was seen to have. A later one of the same line refuses this one',
      ),
    expectedFulfilment,
    ...byHand,
  })
  .refine(({ lines, surplus, amount }) => [lines.length, surplus, amount].filter(Boolean).length === 1, {
    path: ['lines'],
    message: 'Name the lines to refund, or give an amount, or set surplus',
  })
  .refine(({ amount, reason }) => !amount || !!reason, {
    path: ['reason'],
    message: 'Say why the price is reduced',
  })
  .refine((refund) => !!refund.amount || refund.line === undefined, {
    path: ['line'],
    message: 'Only an amount is for a line. Units are named in lines',
  })
  .refine(({ amount, returnId }) => !amount || !returnId, {
    path: ['returnId'],
    message: 'A return is refunded by its lines',
  });
export type NewRefund = z.infer<typeof newRefund>;

const refundDraft = z.object({
  lines: refundLines.optional().describe('Without them, what `returnId` is owed by law'),
  surplus: z.boolean().default(false),
  ...reduction,
  returnId: z.uuid().optional(),
  method: byHand.method,
});
export type RefundDraft = z.infer<typeof refundDraft>;

const refundPreview = z.object({
  lines: z
    .array(z.object({ line: refundableLine, quantity: z.int(), left: z.int() }))
    .describe('Each line that can be refunded, with the units that would be'),
  amount: ron,
  mostReduction: ron.describe(
    'The largest `amount` that the caller may give, on that `line` if one is named',
  ),
  offDebt: ron.describe(
    'What comes off the debt of an order on terms, or of one that an edit made dearer. It is not in `amount`, which goes back',
  ),
  byProvider: ron,
  byHand: ron.describe('What staff send themselves'),
  suggestedMethod: handMethod.nullable().describe('Null while a provider can send money back'),
});
export type RefundPreview = z.infer<typeof refundPreview>;

const refundRetry = z.object(byHand);
export type RefundRetry = z.infer<typeof refundRetry>;

export const account = z.object({
  sequence: z.int().describe('Grows with each change'),
  received: ron,
  refunded: ron.describe('Pending and failed refunds included'),
  refundsSent: ron,
  refundsOwed: ron.describe('Pending or failed'),
  kept: ron.describe('Received, less all refunds'),
  outstanding: ron.describe('Still to be received'),
  likelyMethod: handMethod.describe('How money that staff record by hand has most likely come'),
  tillMethods: z
    .array(receiptMethod)
    .describe('Those that pass the cash register, and so have a fiscal receipt'),
  surplus: ron.describe('Held and not owed: an overpayment, or the money of a sale that is off'),
  providerBalance: ron.describe('How much can go back through a provider. The rest is sent by hand'),
  refundable: z
    .array(
      z.object({
        line: refundableLine,
        quantity: z.int().describe('Units that are left'),
        amounts: z.array(ron).describe('What the first unit, the first two and so on would refund'),
      }),
    )
    .describe('Empty until the buyer has paid, the shop or its courier, and once the sale is off'),
  refunds: z.array(
    z.object({
      id: z.uuid(),
      method: receiptMethod,
      amount: ron,
      state: refundState,
      byProvider: z.boolean(),
      reduction: ron.describe('What it took off the price with no goods back, also for its other parts'),
      reason: z.string(),
      failure: z.string().nullable().describe("The provider's code"),
      createdAt: instant,
    }),
  ),
  lastAttempt: z
    .object({ method: onlineMethod, state: attemptState, failure: z.string().nullable(), createdAt: instant })
    .nullable(),
  alerts: z.array(z.object({ id: z.uuid(), kind: paymentAlert, detail: z.string(), raisedAt: instant })),
});
export type Account = z.infer<typeof account>;

const ledgerEntry = payment
  .pick({
    id: true,
    orderId: true,
    kind: true,
    method: true,
    reference: true,
    fiscalReceipt: true,
    recordedAt: true,
  })
  .extend({
    position: z.int().describe('From 1, within its order'),
    amount: bani.describe('Negative for money that left'),
    refundId: z.uuid().nullable().describe('Of a refund, and of its correction'),
    correctsId: z.uuid().nullable(),
    atCounter: z
      .boolean()
      .optional()
      .describe('It is known to have passed the counter, and so is no ramburs'),
  });
export type LedgerEntry = z.infer<typeof ledgerEntry>;

const ledgerMonth = z.object({
  csv: z.string().describe('What /api/admin/ledger/{month} gives'),
  entries: z
    .array(ledgerEntry)
    .describe('Every row of each order that has one in the month, by order and position'),
});
export type LedgerMonth = z.infer<typeof ledgerMonth>;

const oneOfOrder = orderParams.extend({ id: z.uuid() });

export const paymentRoutes = routesOf('payments', ['payments'], {
  record: route('POST /api/admin/orders/:orderId/payments', {
    permission: 'payments.manage',
    summary: 'Record money received for an order',
    headers: idempotencyHeaders,
    body: refusingMisspelt(newPayment),
    status: 201,
    reply: payment,
  }),
  list: route('GET /api/admin/orders/:orderId/payments', {
    permission: 'orders.read',
    summary: "List an order's ledger rows, newest first",
    query: paging,
    reply: z.array(payment),
  }),
  account: route('GET /api/admin/payments/:orderId', {
    permission: 'orders.read',
    summary: "How an order's money stands, and what can be refunded",
    reply: account,
  }),
  correct: route('POST /api/admin/payments/:orderId/corrections', {
    permission: 'payments.manage',
    summary: 'Reverse a row that was entered by mistake, with another row. A reversed refund is owed again',
    body: correction,
    status: 201,
    reply: payment,
  }),
  previewRefund: route('POST /api/admin/payments/:orderId/refund-previews', {
    permission: 'payments.manage',
    rate: 'read',
    summary: 'Work out the lines and sums of a refund; no money moves',
    body: refundDraft,
    reply: refundPreview,
  }),
  refund: route('POST /api/admin/payments/:orderId/refunds', {
    permission: 'payments.manage',
    summary: 'Refund lines at the price paid, reduce the price by an amount, or return a surplus',
    headers: idempotencyHeaders,
    body: refusingMisspelt(newRefund),
    status: 201,
    reply: account,
  }),
  retryRefund: route('POST /api/admin/payments/:orderId/refunds/:id/retry', {
    permission: 'payments.manage',
    summary: 'Send a failed refund again, or record that it was sent by hand',
    params: oneOfOrder,
    body: refundRetry.prefault({}),
    reply: account,
  }),
  dismissAlert: route('POST /api/admin/payments/:orderId/alerts/:id/dismiss', {
    permission: 'payments.manage',
    summary: "Mark a provider's alert as dealt with",
    params: oneOfOrder,
    reply: account,
  }),
  findFiscalReceipts: route('GET /api/admin/fiscal-receipts', {
    permission: 'payments.manage',
    summary: "Find the payments that were recorded with a fiscal receipt's number, newest first",
    query: paging.extend({ search: line(200).describe('`42` finds `BF 0042` and `318/42`') }),
    reply: z.array(
      payment.pick({
        id: true,
        orderId: true,
        method: true,
        amount: true,
        fiscalReceipt: true,
        recordedAt: true,
      }),
    ),
  }),
  exportMonth: route('GET /api/admin/ledger/:month', {
    permission: 'accounting.read',
    summary: "A month's receipts and refunds by method, and then its costs, as a CSV for Romanian Excel",
    params: monthParams,
    produces: 'text/csv',
  }),
  readMonth: route('GET /internal/ledger/:month', {
    access: 'service',
    summary: 'A month of the ledger, as it stood at one moment',
    params: monthParams,
    reply: ledgerMonth,
  }),
});

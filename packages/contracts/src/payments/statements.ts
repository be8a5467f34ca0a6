import { z } from 'zod';
import { refusingMisspelt } from '../misspelt-fields';
import { courierName } from '../orders/awbs';
import { route, routesOf } from '../route';
import { day, growing, instant, line, numeric, paging, ron, ronInput, text, unlessBlank } from '../wire';

const MAX_STATEMENT_BYTES = 5 * 1024 * 1024;
export const MAX_CREDIT_PARTS = 200;

const title = unlessBlank(line(200).optional());

/** The titles of a statement's columns. */
const statementColumns = z.object({
  date: title,
  amount: title.describe(
    'Of the credits, or of all amounts when debits are negative or `direction` is given',
  ),
  details: title,
  payer: title,
  reference: title.describe("The bank's own id of a transaction"),
  currency: title,
  direction: title.describe('The column that says debit or credit'),
});
export type StatementColumns = Partial<z.infer<typeof statementColumns>>;

const uploadQuery = statementColumns.extend({
  name: line(200).default('').describe("The file's name"),
  dateOrder: unlessBlank(z.enum(['dmy', 'mdy']).optional()).describe('For dates such as 01/02/2027'),
});
export type StatementUpload = z.infer<typeof uploadQuery>;

/** The `fields.cause` of a `statement_unreadable` error. `fields.line` and `fields.value` say where. */
export type StatementFault =
  | 'unknown_columns'
  | 'missing_column'
  | 'repeated_column'
  | 'no_header'
  | 'no_transactions'
  | 'foreign_currency'
  | 'broken_row'
  | 'bad_date'
  | 'ambiguous_date'
  | 'bad_amount'
  | 'ambiguous_amount'
  | 'bad_direction'
  | 'bad_state'
  | 'bad_entry'
  | 'cut_off'
  | 'not_final'
  | 'too_many_statements';

export const statementBank = z.enum(['bt', 'ing', 'bcr', 'revolut', 'other']);
export type StatementBank = z.infer<typeof statementBank>;

export const statement = z.object({
  id: z.uuid(),
  name: z.string(),
  bank: statementBank,
  format: growing(z.enum(['sheet', 'mt940', 'camt053'])),
  balances: z
    .enum(['agree', 'differ'])
    .nullable()
    .describe(
      'Whether its entries lead from its opening to its closing balance. Null when that was not checked',
    ),
  reversals: z.array(z.object({ day, amount: ron })).describe('Credits that the bank took back'),
  firstDay: day,
  lastDay: day,
  added: z.int().describe('Credits that were new'),
  known: z.int().describe('Credits that an earlier statement brought'),
  debits: z.int().describe('Rows left out because no money came in'),
  foreign: z.int().describe('Credits left out because they are not in RON'),
  uploadedBy: z.string(),
  uploadedAt: instant,
});
export type Statement = z.infer<typeof statement>;

const statementPreview = z.object({ titles: z.array(z.string()), rows: z.array(z.array(z.string())) });
export type StatementPreview = z.infer<typeof statementPreview>;

const creditMethod = z.enum(['banktransfer', 'cash']).describe("`cash` for a courier's payout of ramburs");
export type CreditMethod = z.infer<typeof creditMethod>;

const payoutList = z.object({
  courier: courierName,
  day,
  total: ron,
  problems: z
    .array(
      z.object({
        number: z.string(),
        amount: ron,
        problem: z.enum([
          'unknown',
          'repeated',
          'short',
          'over',
          'already_paid',
          'entered_by_hand',
          'order_off',
          'paying_online',
        ]),
      }),
    )
    .describe('Its parcels that need a look. An `unknown` or `repeated` one is in no part'),
});

const creditWarning = growing(z.enum(['unbalanced', 'reversed', 'returned']));

const proposal = z.object({
  reasons: z.array(
    growing(z.enum(['number', 'proforma', 'tracking', 'courier', 'payer', 'amount', 'payout_list'])),
  ),
  doubt: growing(
    z.enum([
      'no_number',
      'several_orders',
      'other_credit',
      'amount_differs',
      'entered_by_hand',
      'already_paid',
      'same_amount',
      'order_off',
      'paying_online',
      'before_order',
      'ramburs',
      'lookalike',
      'reopened',
      ...creditWarning.options,
      'no_courier',
      'other_list',
      'other_payout',
      'payout_late',
      'fee_kept',
      'payout_short',
      'payout_over',
      'parcels_differ',
    ]),
  )
    .nullable()
    .describe('Why it needs a person. Null when it is certain'),
  method: creditMethod,
  parts: z.array(
    z.object({
      orderId: z.string(),
      name: z.string(),
      amount: ron,
      outstanding: ron,
      paymentId: z.uuid().nullable().describe('A receipt that staff entered, to link instead of recording'),
    }),
  ),
  payout: payoutList.optional().describe("The courier's own list, when the parts come from one"),
});
export type Proposal = z.infer<typeof proposal>;

const creditState = z.enum(['waiting', 'settled', 'ignored']);

export const bankCredit = z.object({
  id: z.uuid(),
  day,
  amount: ron,
  payer: z.string(),
  details: z.string(),
  reference: z.string(),
  state: creditState,
  caution: z
    .enum(['lookalike', 'reopened'])
    .nullable()
    .describe('`lookalike`: another statement has a credit of this day and amount in other words'),
  warning: creditWarning
    .nullable()
    .describe(
      "`unbalanced`: its statement does not add up. `reversed`: the bank may have taken it back. `returned`: it is a payment of the shop's own that came back",
    ),
  parts: z.array(z.object({ orderId: z.string(), paymentId: z.uuid(), amount: ron, linked: z.boolean() })),
  unassigned: ron.describe(
    "Its amount less its parts. Negative once they come to more, as with a courier's fee",
  ),
  decidedBy: z.string().nullable(),
  proposals: z
    .array(proposal)
    .nullable()
    .describe('Best first, while it waits. Null while the order service does not answer'),
});
export type BankCredit = z.infer<typeof bankCredit>;

const creditQuery = paging.extend({
  state: unlessBlank(z.enum([...creditState.options, 'all']).default('waiting')),
  search: text(200).optional(),
});
export type CreditQuery = z.infer<typeof creditQuery>;

const settlement = z.object({
  method: creditMethod.default('banktransfer'),
  parts: z
    .array(
      z
        .object({
          orderId: z.union([line(40), z.int().transform(String)]),
          amount: numeric(ronInput.positive()).optional().describe('Records a new receipt'),
          paymentId: z.uuid().optional().describe('Links a receipt that staff entered, and records nothing'),
          outstanding: numeric(ronInput)
            .optional()
            .describe('What the order was seen to owe. If that has changed, nothing is recorded'),
        })
        .refine((part) => !part.amount !== !part.paymentId, 'A part has either an amount or a paymentId'),
    )
    .min(1)
    .max(MAX_CREDIT_PARTS),
  difference: numeric(z.number().min(-10_000_000).max(10_000_000))
    .default(0)
    .describe("The parts less the credit, such as a courier's fee. Any other difference is refused"),
});
export type Settlement = z.infer<typeof settlement>;

const tally = z.object({ count: z.int(), amount: ron });
export type CreditTally = z.infer<typeof tally>;

const unlinkedReceipt = z.object({ id: z.uuid(), amount: ron, recordedAt: instant });
export type UnlinkedReceipt = z.infer<typeof unlinkedReceipt>;

const creditParams = z.object({ creditId: z.uuid() });

export const statementRoutes = routesOf('payments', ['payments'], {
  upload: route('POST /api/admin/statements', {
    permission: 'bank.manage',
    maxFileBytes: MAX_STATEMENT_BYTES,
    summary:
      "Read a bank statement's credits. The body is a CSV, xlsx, MT940 or camt.053 file of at most 5 MiB. No money is recorded",
    query: uploadQuery,
    status: 201,
    reply: statement,
  }),
  preview: route('POST /api/admin/statements/preview', {
    topics: [],
    permission: 'bank.manage',
    maxFileBytes: MAX_STATEMENT_BYTES,
    summary: "A file's column titles and first rows, for mapping them. Nothing is stored",
    reply: statementPreview,
  }),
  list: route('GET /api/admin/statements', {
    permission: 'bank.manage',
    summary: 'List the statements that were uploaded, newest first',
    query: paging,
    reply: z.array(statement),
  }),
  listCredits: route('GET /api/admin/bank-credits', {
    permission: 'bank.manage',
    summary: 'List credits, newest first, with the orders that each may be for',
    query: creditQuery,
    reply: z.array(bankCredit),
  }),
  countWaiting: route('GET /api/admin/bank-credits/waiting', {
    permission: 'bank.manage',
    summary: 'Count the credits that wait',
    reply: tally,
  }),
  countCertain: route('GET /api/admin/bank-credits/certain', {
    permission: 'bank.manage',
    summary: 'Count the waiting credits whose order is certain',
    reply: tally,
  }),
  recordCertain: route('POST /api/admin/bank-credits/certain', {
    permission: 'bank.manage',
    summary: 'Record the waiting credits whose order is certain, and no other',
    reply: tally,
  }),
  ignore: route('POST /api/admin/bank-credits/ignored', {
    permission: 'bank.manage',
    summary: 'Set aside waiting credits that are for no order',
    body: z.object({ ids: z.array(z.uuid()).min(1).max(200) }),
    reply: tally,
  }),
  settle: route('POST /api/admin/bank-credits/:creditId/settlement', {
    permission: 'bank.manage',
    summary: 'Assign a credit to one order, split it between several, or link it to receipts',
    params: creditParams,
    body: refusingMisspelt(settlement),
  }),
  reopen: route('POST /api/admin/bank-credits/:creditId/reopen', {
    permission: 'bank.manage',
    summary: 'Make a credit wait again. The receipts that it recorded are reversed, and linked ones stay',
    params: creditParams,
  }),
  unlinkedReceipts: route('GET /api/admin/payments/:orderId/unlinked-receipts', {
    permission: 'payments.manage',
    summary: "An order's receipts that staff entered, and that no credit is linked to",
    query: paging,
    reply: z.array(unlinkedReceipt),
  }),
});

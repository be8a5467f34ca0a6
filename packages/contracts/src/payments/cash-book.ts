import { z } from 'zod';
import { refusingMisspelt } from '../misspelt-fields';
import { route, routesOf } from '../route';
import {
  day,
  growing,
  idempotencyHeaders,
  instant,
  line,
  nearDay,
  numeric,
  paging,
  ron,
  ronInput,
} from '../wire';

export const cashEntry = z.object({
  id: z.uuid(),
  day: day.describe('Of its sheet. What is recorded after a closing has the next day'),
  kind: growing(z.enum(['receipt', 'refund', 'other', 'difference'])).describe(
    "`receipt` and `refund` are an order's. `difference` is what the count at closing found",
  ),
  orderId: z.string().nullable(),
  document: z.string().describe("Of a receipt, the fiscal receipt's number, if that was noted"),
  explanation: z.string(),
  cashIn: ron.describe('Negative in a row that cancels another'),
  cashOut: ron,
  cancelsId: z.uuid().nullable(),
  cancelledOn: day.nullable().describe('The day of the row that cancels it'),
  recordedBy: z.string(),
  recordedAt: instant,
});
export type CashEntry = z.infer<typeof cashEntry>;

const closing = z.object({
  number: z.int().describe('Of the sheet, from 1 and with no gaps'),
  zNumber: z.string(),
  zCash: ron,
  zCard: ron,
  counted: ron.nullable(),
  difference: ron.describe('Counted, less what the book had. It is the last row of the sheet'),
  note: z.string(),
  closedBy: z.string(),
  closedAt: instant,
});

export const cashDay = z.object({
  day,
  opening: ron,
  cashIn: ron,
  cashOut: ron,
  balance: ron,
  cashTakings: ron.describe('What the Z report should have in cash'),
  cardTakings: ron,
  revision: z.int().describe('Grows with each row, also one for a card'),
  closing: closing.nullable(),
});
export type CashDay = z.infer<typeof cashDay>;

export const cashBook = z.object({
  startedOn: day.nullable().describe('Null until it has an opening balance'),
  opening: ron,
  hasClosedDay: z.boolean().describe('From then on the opening balance stays'),
  balance: ron.describe('What should be in the drawer now'),
  today: day,
  currentDay: day.describe('Whose sheet takes what is recorded now: tomorrow, once today is closed'),
  dayToClose: day.nullable().describe('Days are closed in their order, and one with no rows can be left out'),
  forgottenDays: z.int().describe('Days before today that have rows and are not closed'),
  awaitsStart: z.boolean().describe('Money was taken at the counter, and the book is not started'),
});
export type CashBook = z.infer<typeof cashBook>;

const newCashEntry = z.object({
  direction: z.enum(['in', 'out']),
  amount: numeric(ronInput.positive()),
  document: line(60).min(1, 'Name the document, such as a deposit slip or a receipt'),
  explanation: line(140).min(1, 'Say what the money was for'),
  day: nearDay.optional().describe('An earlier day that is not closed yet. Unless given, the current sheet'),
});
export type NewCashEntry = z.infer<typeof newCashEntry>;

const dayClosing = z.object({
  zNumber: line(40).default('').describe('Needed once the day or the report has takings'),
  zCash: numeric(ronInput),
  zCard: numeric(ronInput),
  counted: numeric(ronInput)
    .nullable()
    .describe('Null only for an earlier day, whose drawer was not counted'),
  note: line(300).default('').describe('Needed with any difference'),
  expectedRevision: z
    .int()
    .min(0)
    .optional()
    .describe('As the day was seen. A later row refuses the closing'),
});
export type DayClosing = z.infer<typeof dayClosing>;

const seller = z.object({
  name: z.string(),
  cui: z.string(),
  registerNumber: z.string(),
  shareCapital: ron,
  address: z.string(),
  city: z.string(),
  county: z.string(),
});

const printedSheet = cashDay.extend({ closing, seller, entries: z.array(cashEntry) });
export type PrintedSheet = z.infer<typeof printedSheet>;

const printedSheets = z.object({
  sheets: z.array(printedSheet),
  openDays: z.array(day).describe('Those of the period that have rows and are not closed'),
});
export type PrintedSheets = z.infer<typeof printedSheets>;

export const cashDayParams = z.object({ day: nearDay });

const reading = { permission: 'cashBook.read' } as const;
const creating = { permission: 'payments.manage', headers: idempotencyHeaders, status: 201 } as const;

export const cashBookRoutes = routesOf('payments', ['payments'], {
  read: route('GET /api/admin/cash-book', {
    ...reading,
    summary: 'How the cash book stands, and which day is to be closed',
    reply: cashBook,
  }),
  start: route('PUT /api/admin/cash-book/opening', {
    permission: 'payments.manage',
    summary: "Start the book with this morning's cash, or correct that sum until a day is closed",
    body: z.strictObject({ opening: numeric(ronInput) }),
    reply: cashBook,
  }),
  addEntry: route('POST /api/admin/cash-entries', {
    ...creating,
    summary: "Record cash that is no order's, such as a float, a bank deposit or a small purchase",
    body: refusingMisspelt(newCashEntry),
    reply: cashEntry,
  }),
  cancelEntry: route('POST /api/admin/cash-entries/:id/cancellation', {
    ...creating,
    summary: 'Cancel such an entry with its opposite. Both stay, and a repeat changes nothing',
    params: z.object({ id: z.uuid() }),
    body: z.strictObject({ reason: line(140).min(1, 'Say what the mistake was') }),
    reply: cashEntry,
  }),
  listClosed: route('GET /api/admin/cash-days', {
    ...reading,
    summary: 'List the closed days, latest first',
    query: paging,
    reply: z.array(cashDay),
  }),
  readDay: route('GET /api/admin/cash-days/:day', {
    ...reading,
    summary: "A day's balances and takings, closed or not",
    params: cashDayParams,
    reply: cashDay,
  }),
  listEntries: route('GET /api/admin/cash-days/:day/entries', {
    ...reading,
    summary: "List a day's cash in and out, oldest first",
    params: cashDayParams,
    query: paging,
    reply: z.array(cashEntry),
  }),
  close: route('POST /api/admin/cash-days/:day/closing', {
    ...creating,
    summary: 'Close a day against its Z report and the cash counted. It is then numbered and frozen',
    params: cashDayParams,
    body: refusingMisspelt(dayClosing),
    reply: cashDay,
  }),
  printed: route('GET /internal/cash-sheets', {
    access: 'service',
    summary: 'All that the closed days of a period print',
    query: z.object({ from: day, to: day }),
    reply: printedSheets,
  }),
});

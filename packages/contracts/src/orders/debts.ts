import { z } from 'zod';
import { route, routesOf } from '../route';
import { day, growing, instant, paging, ron, unlessBlank } from '../wire';

const debtKind = growing(z.enum(['terms', 'courier', 'part_paid'])).describe(
  'Goods that left on terms, ramburs that a courier has collected, or the rest of any other order',
);
export type DebtKind = z.infer<typeof debtKind>;

export const agedAmounts = z.object({
  notDue: ron,
  upTo30: ron.describe('From 1 to 30 days late'),
  upTo60: ron,
  over60: ron,
  overdue: ron.describe('The three late ones together'),
  total: ron,
});
export type AgedAmounts = z.infer<typeof agedAmounts>;

const debtor = agedAmounts.extend({
  id: z.string().describe('The number of one of its orders'),
  kind: debtKind,
  name: z.string().describe('Blank for a courier that staff did not name'),
  orders: z.int(),
});
export type Debtor = z.infer<typeof debtor>;

const debt = z.object({
  orderId: z.string(),
  buyer: z.string(),
  amount: ron,
  dueOn: day.nullable().describe('Null while it is due only at handover'),
  daysLate: z.int(),
  trackingNumber: z.string().nullable().describe('Of the parcel whose ramburs it is'),
  remindedAt: instant.nullable(),
  reminder: z
    .enum(['possible', 'sent_today', 'no_email'])
    .nullable()
    .describe('Null where a courier has the money, or is about to collect it'),
});
export type Debt = z.infer<typeof debt>;

const debtTotals = agedAmounts.extend({ overdueOrders: z.int() });
export type DebtTotals = z.infer<typeof debtTotals>;

const debtFilter = z.object({
  kind: unlessBlank(debtKind.optional()),
  age: unlessBlank(z.enum(['overdue']).optional()),
});
export type DebtFilter = z.infer<typeof debtFilter>;

const collecting = { permission: 'payments.manage' } as const;

export const debtRoutes = routesOf('orders', ['orders'], {
  debtors: route('GET /api/admin/debtors', {
    ...collecting,
    summary: 'Who owes the shop, by age, the longest overdue first',
    query: paging.extend(debtFilter.shape),
    reply: z.array(debtor),
  }),
  totals: route('GET /api/admin/debt-totals', {
    ...collecting,
    summary: 'What they owe together',
    query: debtFilter,
    reply: debtTotals,
  }),
  debts: route('GET /api/admin/debtors/:orderId/debts', {
    ...collecting,
    summary: 'The orders behind the row that this order is in, the oldest debt first',
    query: paging,
    reply: z.array(debt),
  }),
  remind: route('POST /api/admin/orders/:orderId/payment-reminders', {
    ...collecting,
    summary: 'Mail the buyer what is owed and how to pay it. A repeat on the same day sends nothing',
    reply: debt,
  }),
});

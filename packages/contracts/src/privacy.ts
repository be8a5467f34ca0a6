import { z } from 'zod';
import { orderKind } from './orders/states';
import { route, routesOf } from './route';
import { email, instant, line, unlessBlank } from './wire';

export const MAX_CUSTOMER_ORDERS = 1000;

const phone = line(40).regex(/^\D*(\d\D*){9,15}$/, 'Write the whole phone number');

const customer = z
  .object({ email: unlessBlank(email.optional()), phone: unlessBlank(phone.optional()) })
  .refine((given) => given.email ?? given.phone, {
    path: ['email'],
    message: 'Give an e-mail or a phone number',
  });
export type Customer = z.infer<typeof customer>;

const foundOrder = z.object({
  id: z.string(),
  kind: orderKind,
  revision: z.int(),
  createdAt: instant,
  fullName: z.string(),
  email: z.string(),
  phone: z.string(),
  cui: z.string().describe('Blank for a consumer, and for a foreign tax number'),
  unfinished: z
    .boolean()
    .describe('Goods, money or a return are still under way, so it cannot be erased yet'),
});

const foundSalesQuote = foundOrder
  .pick({ createdAt: true, fullName: true, email: true, phone: true, cui: true })
  .extend({ id: z.int(), number: z.string() });

export const foundCustomer = z.object({
  orders: z.array(foundOrder),
  salesQuotes: z.array(foundSalesQuote),
  messageIds: z.array(z.uuid()),
  otherOrders: z.int().describe('Orders that share a phone or an e-mail with these, and were not asked for'),
});
export type FoundCustomer = z.infer<typeof foundCustomer>;

/** Whom the services are asked about. It is passed along and never stored. */
const subject = z.object({
  orders: z.array(foundOrder.pick({ id: true, revision: true })).max(MAX_CUSTOMER_ORDERS),
  messageIds: z.array(z.uuid()).max(MAX_CUSTOMER_ORDERS),
  salesQuoteIds: z.array(z.int()).max(MAX_CUSTOMER_ORDERS).default([]),
  emails: z.array(z.string()),
  phones: z.array(z.string()),
  names: z.array(z.string()).default([]),
  cuis: z.array(z.string()).default([]).describe('Their digits'),
});
export type Subject = z.infer<typeof subject>;

const records = z.record(z.string(), z.array(z.unknown()));
export type Records = z.infer<typeof records>;

export const privacyRoutes = routesOf('gateway', ['orders'], {
  find: route('POST /api/admin/privacy/search', {
    body: customer,
    permission: 'privacy.manage',
    summary: "Find a customer's orders, sales quotes and messages by their whole e-mail or phone number",
    reply: foundCustomer,
  }),
  export: route('POST /api/admin/privacy/export', {
    body: customer,
    permission: 'privacy.manage',
    summary: 'All that the services hold about a customer. Amounts are in bani',
    reply: z.object({ exportedAt: instant, records }),
  }),
  erase: route('POST /api/admin/privacy/erase', {
    body: customer,
    permission: 'privacy.manage',
    topics: ['orders', 'messages'],
    summary: 'Erase a customer everywhere but on their invoices. After a failure, send it again',
    reply: z.object({ orders: z.int(), messages: z.int() }),
  }),
});

/** Each service that has a stream answers the last two for itself. */
export const personalDataRoutes = routesOf('orders', ['orders'], {
  find: route('POST /internal/personal-data/search', {
    access: 'service',
    summary: 'Find a customer in svc-orders',
    body: customer,
    reply: foundCustomer,
  }),
  read: route('POST /internal/personal-data/read', {
    access: 'service',
    summary: 'What this service holds about a customer',
    body: subject,
    reply: records,
  }),
  erase: route('POST /internal/personal-data/erase', {
    access: 'service',
    summary: 'Erase what this service may not keep. A repeat is harmless',
    body: subject,
  }),
});

import { z } from 'zod';
import { route, routesOf } from '../route';
import { instant, language, line, paging, ron } from '../wire';
import { company } from './details';
import { adminOrder, editableAddress } from './order';
import { companyTerms } from './terms';

const customerContact = z.object({
  id: z.string().describe('The number of their first order or job. Any other of theirs names them too'),
  name: z.string().describe("The company's, or else the person's"),
  taxId: z.string().nullable().describe('Of a company: its country and its number, such as `RO14399840`'),
  fullName: z.string(),
  email: z.string(),
  phone: z.string(),
  language,
  company: company.nullable(),
  billingAddress: editableAddress.nullable(),
  shippingAddress: editableAddress.nullable().describe("Never a locker's"),
});
export type CustomerContact = z.infer<typeof customerContact>;

const listedCustomer = customerContact.extend({
  orders: z.int(),
  jobs: z.int(),
  firstAt: instant,
  lastAt: instant,
  spent: ron.describe('On what was paid for or has left, less refunds'),
  owed: ron.describe('For goods that left on terms, and the rest of part-paid orders'),
  overdue: ron.describe('Of `owed`'),
  terms: companyTerms.nullable(),
});
export type ListedCustomer = z.infer<typeof listedCustomer>;

const customerAccount = listedCustomer.extend({
  awaited: ron.describe('For orders that are not paid, and are no debt yet'),
  owedBack: ron.describe('What the shop holds beyond what it is owed'),
  creditUsed: ron.describe('All that is unpaid on terms, whether or not it has left'),
});
export type CustomerAccount = z.infer<typeof customerAccount>;

const customerSearch = paging.extend({
  search: line(200).default('').describe('Any part of a name, an e-mail, a phone number or a CUI'),
});

const customerQuery = customerSearch.extend({ only: z.enum(['companies', 'terms', 'owing']).optional() });
export type CustomerQuery = z.infer<typeof customerQuery>;

const machine = z.object({
  orderId: z.string().describe('The order that sold it, or the last job that took it in'),
  kind: z.enum(['bought', 'brought']),
  name: z.string(),
  serial: z.string().nullable(),
  quantity: z.int(),
  at: instant,
});
export type Machine = z.infer<typeof machine>;

/** A search is a POST, so that what is typed stands in no address that a proxy might log. */
const searching = { rate: 'read' } as const;
const ofCustomer = { permission: 'orders.manage' } as const;

export const customerRoutes = routesOf('orders', ['orders'], {
  search: route('POST /api/admin/customers/search', {
    ...searching,
    ...ofCustomer,
    summary: 'List customers, the latest to order first',
    body: customerQuery,
    reply: z.object({ rows: z.array(listedCustomer), total: z.int() }),
  }),
  lookUp: route('POST /api/admin/customers/lookup', {
    ...searching,
    permission: 'jobs.manage',
    summary: "Find a customer's details for a form. A technician finds only what jobs have said",
    body: customerSearch,
    reply: z.object({ rows: z.array(customerContact), total: z.int() }),
  }),
  read: route('GET /api/admin/customers/:orderId', {
    ...ofCustomer,
    summary: 'The customer of an order or a job, with their balance',
    reply: customerAccount,
  }),
  history: route('GET /api/admin/customers/:orderId/history', {
    ...ofCustomer,
    summary: "That customer's orders and jobs, newest first",
    query: paging,
    reply: z.array(adminOrder),
  }),
  machines: route('GET /api/admin/customers/:orderId/machines', {
    ...ofCustomer,
    summary:
      'The PCs and the goods with a serial that they have bought, and the devices that they have brought in',
    query: paging,
    reply: z.array(machine),
  }),
});

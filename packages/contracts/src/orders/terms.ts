import { isTaxNumber } from '@rigshop/romania/tax-numbers';
import { z } from 'zod';
import { refusingMisspelt } from '../misspelt-fields';
import { route, routesOf } from '../route';
import { was } from '../was';
import { line, numeric, ron, ronInput } from '../wire';
import { adminOrderWithItems } from './order';

export const companyTerms = z.object({
  days: z.int().describe('To pay in, from the day that the goods leave'),
  creditLimit: ron,
});
export type CompanyTerms = z.infer<typeof companyTerms>;

const termsChange = z.object({
  days: numeric(z.int().min(1).max(180)),
  creditLimit: numeric(ronInput.positive()),
  was,
});
export type TermsChange = z.infer<typeof termsChange>;

const termsOffer = z.object({
  terms: companyTerms.nullable().describe("Its company's, as they are today"),
  available: ron.describe("What is left of the limit, with this order's own share not counted"),
  overdue: ron.describe('What the company is late with'),
  mayGrant: z.boolean().describe('The order is at a step where it can be put on terms'),
  mayRevoke: z.boolean(),
});
export type TermsOffer = z.infer<typeof termsOffer>;

const ofCompany = {
  permission: 'terms.manage',
  params: z.object({
    taxId: line(40)
      .refine((typed) => isTaxNumber(typed, null), 'This CUI is not valid')
      .describe("A CUI, or a foreign tax number after its country's two letters"),
  }),
} as const;

export const termsRoutes = routesOf('orders', ['orders'], {
  set: route('PUT /api/admin/company-terms/:taxId', {
    ...ofCompany,
    summary: 'Give a company days to pay and a credit limit',
    body: refusingMisspelt(termsChange),
    reply: companyTerms,
  }),
  end: route('DELETE /api/admin/company-terms/:taxId', {
    ...ofCompany,
    summary: 'Let nothing more leave on terms. What has left keeps its due date',
  }),
  offer: route('GET /api/admin/orders/:orderId/terms', {
    permission: 'orders.manage',
    summary: 'Whether an order can leave on terms',
    reply: termsOffer,
  }),
  grant: route('PUT /api/admin/orders/:orderId/terms', {
    permission: 'orders.manage',
    summary: "Let an unpaid order or a finished job leave on its company's terms, within the limit",
    reply: adminOrderWithItems,
  }),
  revoke: route('DELETE /api/admin/orders/:orderId/terms', {
    permission: 'orders.manage',
    summary: 'Take an order off terms before it leaves',
    reply: adminOrderWithItems,
  }),
});

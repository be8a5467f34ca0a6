import { z } from 'zod';
import { route, routesOf } from '../route';
import { monthParams, ron } from '../wire';

export const vatRow = z.object({
  treatment: z
    .enum(['taxed', 'fiscal_receipt', 'reverse_charge', 'exempt'])
    .describe('`fiscal_receipt` is a sale that the cash register has reported too'),
  rate: z.number().nullable().describe('Percent. Null where no VAT is charged'),
  currency: z.string().describe("`RON`, but for a supplier's invoice in another"),
  net: z.number(),
  vat: z.number(),
  total: z.number(),
});
export type VatRow = z.infer<typeof vatRow>;

const journal = z.object({
  documents: z.int().describe('Invoices, and the stornos or credit notes that are taken off them'),
  rows: z.array(vatRow),
  vat: ron.describe('Of the rows in RON'),
});
export type Journal = z.infer<typeof journal>;

export const vatSummary = z.object({ sales: journal, purchases: journal });
export type VatSummary = z.infer<typeof vatSummary>;

export const receiptSummary = z.object({
  accounts: z
    .array(z.object({ account: z.enum(['5121', '5125', '5311']), amount: ron }))
    .describe("What SAGA's receipts file puts in each account, less what went back"),
  onFiscalReceipts: ron.describe('Left out of that file, since the Z reports hold it'),
  total: ron.describe("The ledger's"),
  unmatched: ron.describe('The part of the file that is tied to no invoice or storno'),
});
export type ReceiptSummary = z.infer<typeof receiptSummary>;

const ofMonth = { permission: 'accounting.read', params: monthParams } as const;

export const accountingRoutes = routesOf('documents', ['documents'], {
  download: route('GET /api/admin/accounting/:month', {
    ...ofMonth,
    summary:
      "All of a month for the accountant, as a ZIP: SAGA's files, the VAT summary, the ledger, and each document issued or received",
    produces: 'application/zip',
  }),
  vat: route('GET /api/admin/accounting/:month/vat', {
    ...ofMonth,
    topics: ['documents', 'received'],
    summary: "A month's sales and purchases by VAT rate",
    reply: vatSummary,
  }),
  receipts: route('GET /api/admin/accounting/:month/receipts', {
    ...ofMonth,
    topics: ['documents', 'payments'],
    summary: "A month's receipts and refunds by the account that they go to in SAGA",
    reply: receiptSummary,
  }),
});

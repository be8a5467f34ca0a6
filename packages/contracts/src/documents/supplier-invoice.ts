import { z } from 'zod';
import { bani, day } from '../wire';

const amount = z
  .number()
  .describe("In the invoice's currency, with at most two decimals. A credit note's amounts are negated");
const stated = z.string().nullable();

const vatRate = z.object({
  vatCategory: z
    .string()
    .describe('`S` standard, `AE` reverse charge, `E` exempt, `O` outside VAT, and so on'),
  vatPercent: z.number(),
});

export const invoiceParty = z.object({
  name: z.string(),
  cui: stated.describe('Digits alone. Null for a foreign firm or a person'),
  vatId: stated.describe("With its country's prefix"),
  registration: stated.describe('The register number, legal form and capital, as far as it gives them'),
  street: stated,
  city: stated,
  county: stated.describe('Such as `RO-CJ`'),
  postcode: stated,
  country: stated,
  contact: z.array(z.string()).describe('A name, a phone and an e-mail, unchecked'),
});
export type InvoiceParty = z.infer<typeof invoiceParty>;

const adjustment = z.object({
  isCharge: z.boolean(),
  reason: stated,
  amount: amount.describe('What it adds to the net, so an allowance is usually negative'),
});
export type InvoiceAdjustment = z.infer<typeof adjustment>;

export const supplierInvoiceLine = vatRate.extend({
  name: z.string(),
  details: z.array(z.string()).describe('Its description, notes and properties, such as serials'),
  supplierCode: stated,
  buyerCode: stated,
  gtin: stated.describe('Only one whose check digit is right'),
  quantity: z.number().describe('Negative for goods that went back'),
  unit: stated.describe('A UN/ECE code, such as `H87` for a piece or `XPA` for a pack'),
  adjustments: z.array(adjustment).describe('Already counted in `net`'),
  net: amount,
  cost: amount.describe("`net` with its share of the whole invoice's allowances and charges"),
  unitCost: z.number().nullable().describe('`cost` over `quantity`, to four decimals. Null with no quantity'),
});
export type SupplierInvoiceLine = z.infer<typeof supplierInvoiceLine>;

const inRon = z.object({
  exchangeRate: z.number().describe('Lei for one unit of the currency'),
  net: bani,
  vat: bani,
  total: bani,
  byRate: z.array(vatRate.extend({ net: bani, vat: bani })),
});

/** A UBL Invoice or CreditNote, as its issuer wrote it. */
export const supplierInvoice = z.object({
  kind: z.enum(['invoice', 'credit_note']).describe('An invoice with negative amounts stays an `invoice`'),
  typeCode: stated.describe(
    '380 invoice, 381 credit note, 384 corrected, 389 self-billed, 751 for information',
  ),
  number: z.string(),
  issuedOn: day,
  dueOn: day.nullable(),
  deliveredOn: day.nullable(),
  currency: z.string(),
  supplier: invoiceParty,
  buyer: invoiceParty,
  orderReference: stated.describe("The buyer's purchase order"),
  despatchReference: stated,
  contractReference: stated,
  corrects: z.array(z.object({ number: z.string(), issuedOn: day.nullable() })),
  notes: z.array(z.string()),
  lines: z.array(supplierInvoiceLine),
  adjustments: z.array(adjustment.extend(vatRate.shape)).describe('Of the whole invoice'),
  byRate: z.array(vatRate.extend({ net: amount, vat: amount, exemption: stated })),
  net: amount,
  vat: amount,
  total: amount,
  prepaid: amount,
  payable: amount,
  isReverseCharge: z.boolean().describe('Some of it is in category `AE`'),
  isVatOnCollection: z.boolean().describe('Its VAT falls due when it is paid'),
  addsUp: z.boolean().describe('Its lines and its VAT by rate come to the totals that it states'),
  ron: inRon
    .nullable()
    .describe('Null in a foreign currency, when neither a rate nor a VAT total in lei tells the rate'),
  paymentTerms: stated,
  paymentMeans: z.array(
    z.object({
      code: stated.describe('10 cash, 30 or 42 transfer, 48 card, and so on'),
      account: stated,
      bank: stated,
      reference: stated,
    }),
  ),
  attachments: z.array(z.object({ name: z.string(), description: stated, bytes: z.int() })),
});
export type SupplierInvoice = z.infer<typeof supplierInvoice>;

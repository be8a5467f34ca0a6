import { z } from 'zod';
import { refusingMisspelt } from '../misspelt-fields';
import { route, routesOf } from '../route';
import { day, instant, numeric, orderLookup } from '../wire';
import { staffDownload } from './invoices';
import { orderMail } from './mails';

export const warrantyItem = z.object({
  line: z.int().describe('Its place in the order, which a claim names'),
  name: z.string(),
  quantity: z.int().describe('Refunded units are left out'),
  serials: z.array(z.string()),
  warrantyMonths: z.int().describe("For a consumer's goods, never under the legal guarantee"),
  warrantyDays: z.int().nullable().describe('The exact period of work that is covered for a number of days'),
  byLaw: z.boolean().describe("The legal guarantee sets the period, because the shop's own is shorter"),
  startDate: day.describe('The day on which its parcel was handed over'),
  warrantyEndDate: day,
  extendedDays: z.int().describe('What finished repairs have added to the end date'),
  daysRemaining: z.int(),
  status: z.enum(['active', 'expiring_soon', 'expired']),
});
export type WarrantyItem = z.infer<typeof warrantyItem>;

export const warranty = z.object({
  orderNumber: z.string(),
  purchaseDate: instant,
  startDate: day.describe('The day of the handover, or of the order until one is recorded'),
  handedOver: z.boolean(),
  claimable: z.boolean().describe('The goods have left, so a claim can be opened'),
  hasCertificate: z.boolean().describe('The goods have left, or staff have issued it'),
  chosenMonths: z.int().nullable().describe('The least period that staff set for every item'),
  items: z.array(warrantyItem).describe('Empty once the sale is off'),
});
export type Warranty = z.infer<typeof warranty>;

const chosenMonths = numeric(
  z.int().refine((months) => [12, 24, 36].includes(months), 'The period is 12, 24 or 36 months'),
)
  .nullable()
  .describe('An item that was sold with more keeps it. Null takes the choice back');

export const warrantyRoutes = routesOf('documents', ['documents'], {
  lookUpWarranty: route('POST /api/warranty/lookup', {
    access: 'public',
    looksUpOrder: true,
    summary: "Find an order's warranty by its number and e-mail, which grants reading it",
    body: orderLookup,
    reply: warranty,
  }),
  downloadWarranty: route('GET /api/warranty/download/:orderId', {
    access: 'reader',
    permission: 'orders.read',
    summary: 'Download the warranty certificate, once the goods have left or staff have issued it',
    produces: 'application/pdf',
  }),
  readWarranty: route('GET /api/admin/warranties/:orderId', {
    permission: 'orders.read',
    summary: "Read an order's warranty",
    reply: warranty,
  }),
  generateWarranty: route('POST /api/admin/generate-warranty/:orderId', {
    permission: 'documents.manage',
    summary: "Set the least warranty period of the order's items, and issue its certificate",
    body: refusingMisspelt(z.object({ warrantyMonths: chosenMonths.default(24) })).prefault({}),
    reply: warranty,
  }),
  downloadWarrantyAsStaff: route('GET /api/admin/download-warranty/:orderId', {
    ...staffDownload,
    permission: 'documents.manage',
    summary: 'Open the certificate as a page that prints itself, or download it as a PDF',
  }),
  downloadServiceWarranty: route('GET /api/admin/download-service-warranty/:orderId', {
    ...staffDownload,
    permission: 'documents.manage',
    summary: 'Download the certificate, as HTML or PDF',
  }),
  emailWarranty: route('POST /api/admin/email-warranty/:orderId', {
    permission: 'documents.manage',
    summary: 'Mail the certificate to the buyer, after setting the period if one is given',
    body: refusingMisspelt(z.object({ warrantyMonths: chosenMonths.optional() })).prefault({}),
    reply: orderMail,
  }),
});

import { z } from 'zod';
import { soldType } from '../catalog/holds';
import { restricted, route, routesOf } from '../route';
import {
  email,
  idempotencyHeaders,
  language,
  line,
  nearDay,
  numeric,
  ron,
  ronInput,
  rowId,
  text,
  unlessBlank,
} from '../wire';
import { typedAddress, typedCompany } from './addresses';
import { personName } from './checkout';
import { staffNote } from './details';
import { intake, jobAction, jobClaim, jobQuote, jobSlot, jobState, jobStep, timelineEntry } from './job';
import { orderQuery } from './lifecycle';
import { adminOrder, order } from './order';

const CUSTOM_ASSEMBLY = 3;

export const slotStart = unlessBlank(z.iso.datetime({ offset: true }).optional())
  .optional()
  .describe('A `start` from /api/service-slots');

const newServiceOrder = z
  .object({
    fullName: personName.min(3, 'Full name is required'),
    email,
    phone: line(30).min(6, 'Phone number is required'),
    notes: text(2000).nullish(),
    serviceId: rowId,
    slot: slotStart,
    pcPrice: unlessBlank(numeric(ronInput).optional()),
    licenseKey: unlessBlank(line(200).optional()),
    billingAddress: typedAddress.nullish(),
    company: typedCompany.nullish(),
    language: language.optional(),
    productOrderId: z
      .string()
      .max(40)
      .optional()
      .describe("The order whose cart held this service. It counts only with that order's cookie"),
  })
  .refine(({ serviceId, pcPrice = 0 }) => serviceId !== CUSTOM_ASSEMBLY || pcPrice >= 1, {
    path: ['pcPrice'],
    message: 'PC price is required for custom PC assembly',
  });
export type NewServiceOrder = z.infer<typeof newServiceOrder>;
export type ServiceOrderRequest = z.input<typeof newServiceOrder>;

export const quotedWork = z.object({
  lines: z.array(
    z.object({
      type: soldType,
      productId: z.int().nullable(),
      name: z.string(),
      invoiceName: z.string().describe('In Romanian'),
      imageUrl: z.string().nullable(),
      price: ron,
      quantity: z.int(),
      total: ron,
    }),
  ),
  total: ron,
});
export type QuotedWork = z.infer<typeof quotedWork>;

export const quoteView = jobQuote.extend({ ...quotedWork.shape, declineFee: ron });
export type QuoteView = z.infer<typeof quoteView>;

const ofService = {
  status: jobState,
  paymentMethod: z.literal('instore'),
  phone: z.string(),
  serviceId: z.int(),
  serviceName: z.string(),
  pcPrice: ron.nullable(),
  hasLicenseKey: z.boolean(),
  slot: jobSlot.nullable(),
  intake: intake.nullable(),
  quote: quoteView.nullable(),
  approvedWork: quotedWork
    .nullable()
    .describe('What was approved and stands, while `quote` is a change to it that is unanswered or declined'),
  claim: jobClaim
    .extend({
      itemName: z.string(),
      parts: z.array(jobClaim.shape.parts.element.extend({ name: z.string() })),
    })
    .nullable(),
  timeline: z.array(timelineEntry),
};

export const serviceOrder = order.extend(ofService);
export type ServiceOrder = z.infer<typeof serviceOrder>;

export const bookedService = z.object({ id: z.string(), orderId: z.string(), order: serviceOrder });
export type BookedService = z.infer<typeof bookedService>;

export const serviceOrderView = z.object({ order: serviceOrder, readOnly: z.boolean() });
export type ServiceOrderView = z.infer<typeof serviceOrderView>;

export const adminServiceOrder = adminOrder.extend({
  ...ofService,
  invoiceName: z.string().describe("The service's name in Romanian"),
  jobSteps: z.array(jobStep).describe('`collected` is among them once nothing is owed'),
  can: z.object({ takeIn: z.boolean(), quote: z.boolean(), conclude: z.boolean() }),
  next: jobAction.nullable().describe("What staff should do first, unless its order's `next` comes before"),
  nextQuoteAmends: z.boolean().describe('Work is approved, so another quote has no fee for declining'),
  daysLeft: z.int().nullable().describe("Until an undecided claim's `dueBy`, and negative after it"),
});
export type AdminServiceOrder = z.infer<typeof adminServiceOrder>;

export const adminServiceOrderDetail = z.object({
  order: adminServiceOrder,
  internalNotes: z.array(staffNote),
  photos: z.array(z.object({ id: z.uuid(), url: z.string(), width: z.int(), height: z.int() })),
});
export type AdminServiceOrderDetail = z.infer<typeof adminServiceOrderDetail>;

const jobQuery = orderQuery.omit({ kind: true, paymentMethod: true, deliveryMethod: true }).extend({
  status: unlessBlank(z.enum([...jobState.options, 'open']).optional()),
  from: unlessBlank(nearDay.optional()).describe(
    'With `to`: the jobs whose slot is on these days, earliest first',
  ),
});
export type JobQuery = z.infer<typeof jobQuery>;

export const serviceOrderRoutes = routesOf('orders', ['orders'], {
  place: route('POST /api/service-orders', {
    access: 'visitor',
    permission: 'jobs.manage',
    rate: 'order',
    summary: 'Book a service, which is paid in store. With no slot, the shop calls back',
    headers: idempotencyHeaders,
    body: newServiceOrder,
    status: 201,
    reply: bookedService,
  }),
  read: route('GET /api/service-orders/:orderId', {
    access: 'reader',
    permission: 'jobs.manage',
    summary: 'Read a service order',
    reply: serviceOrderView,
  }),
  list: route('GET /api/admin/service-orders', {
    permission: 'jobs.manage',
    summary: 'List service orders, newest first',
    query: jobQuery,
    reply: z.array(adminServiceOrder),
  }),
  readAsStaff: route('GET /api/admin/service-orders/:orderId', {
    permission: 'jobs.manage',
    summary: 'Read a job with its next steps, internal notes and photos',
    reply: adminServiceOrderDetail,
  }),
  revealLicenseKey: route('POST /api/admin/service-orders/:orderId/license-key', {
    permission: 'licenseKeys.read',
    summary: "Read the customer's licence key, which is audited. It is erased when the job closes",
    reply: z.object({ licenseKey: restricted('licenseKeys.read', z.string().nullable()) }),
  }),
});

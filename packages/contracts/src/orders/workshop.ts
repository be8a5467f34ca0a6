import { z } from 'zod';
import { soldType } from '../catalog/holds';
import { refusingMisspelt } from '../misspelt-fields';
import { route, routesOf } from '../route';
import { was } from '../was';
import {
  day,
  idempotencyHeaders,
  instant,
  language,
  line,
  numeric,
  orderParams,
  ronInput,
  rowId,
  text,
  unlessBlank,
} from '../wire';
import { invoiceAddress, typedCompany } from './addresses';
import { fullName, optionalEmail } from './checkout';
import { claimOutcome, jobStep, repair } from './job';
import { lineSerials, typedSerials } from './lifecycle';
import { lineNumber } from './lines';
import { productUnits } from './returns';
import {
  adminServiceOrder,
  adminServiceOrderDetail,
  bookedService,
  serviceOrderView,
  slotStart,
} from './service-orders';

const MAX_PHOTO_BYTES = 20 * 1024 * 1024;

const newIntake = z.object({
  device: line(200).min(1, 'Say what the device is'),
  serial: line(60).default(''),
  condition: text(1000).default(''),
  accessories: text(1000).default(''),
});
export type NewIntake = z.infer<typeof newIntake>;

const intakeChange = z
  .object({
    device: newIntake.shape.device.describe('Needed when it is taken in'),
    serial: newIntake.shape.serial.unwrap(),
    condition: newIntake.shape.condition.unwrap(),
    accessories: newIntake.shape.accessories.unwrap(),
    was,
  })
  .partial();
export type IntakeChange = z.infer<typeof intakeChange>;

const walkIn = z.object({
  fullName,
  phone: line(30).min(6, 'Phone number is required'),
  email: optionalEmail.describe("With none, the intake sheet's QR code is the only link"),
  language: language.default('ro'),
  serviceId: rowId,
  notes: text(2000).default('').describe('The fault, as the customer tells it'),
  billingAddress: invoiceAddress.nullish(),
  company: typedCompany.nullish(),
  intake: newIntake,
});
export type WalkIn = z.infer<typeof walkIn>;

const MAX_PARTS = 50;
const fittedPart = productUnits
  .extend({ serials: typedSerials.optional() })
  .refine(({ quantity, serials = [] }) => serials.length <= quantity, {
    path: ['serials'],
    message: 'There are more serial numbers than units',
  });

const newQuote = z
  .object({
    labour: z
      .array(z.object({ name: line(200).min(1), price: numeric(ronInput) }))
      .max(20)
      .default([]),
    parts: z
      .array(productUnits)
      .max(MAX_PARTS)
      .default([])
      .describe("At the catalogue's prices of the moment"),
    declineFee: numeric(ronInput).default(0),
    note: text(1000).default(''),
    was,
  })
  .refine((quote) => quote.labour.length + quote.parts.length > 0, {
    path: ['labour'],
    message: 'A quote needs labour or parts',
  });
export type NewQuote = z.infer<typeof newQuote>;

const jobChange = z.object({ state: jobStep, note: text(1000).default('').describe('The customer sees it') });
export type JobChange = z.infer<typeof jobChange>;

const newNote = z.object({ text: text(1000).min(1), isPublic: z.boolean().default(false) });
export type NewNote = z.infer<typeof newNote>;

const newClaim = z.object({
  line: lineNumber,
  serial: unlessBlank(line(60).optional()).describe('Needed when the line has several'),
  problem: text(2000).min(3, 'Describe the fault'),
  slot: slotStart,
});
export type NewClaim = z.infer<typeof newClaim>;

const newOutcome = z
  .object({
    outcome: claimOutcome,
    reason: text(1000).default(''),
    parts: z
      .array(fittedPart)
      .max(MAX_PARTS)
      .default([])
      .describe(
        'What a repair used. A replacement takes one unit of the same product unless this names another',
      ),
    replacementSerial: unlessBlank(line(60).optional()),
  })
  .refine(({ outcome, reason }) => outcome !== 'rejection' || reason !== '', {
    path: ['reason'],
    message: 'Tell the customer why the claim is rejected',
  });
export type NewOutcome = z.infer<typeof newOutcome>;

const freeSlot = z.object({
  start: instant,
  free: z.int().describe('Benches that are free for the whole job'),
});
export type FreeSlot = z.infer<typeof freeSlot>;

const serialHistory = z.object({
  sales: z.array(
    z.object({
      orderId: z.string(),
      line: lineNumber,
      type: soldType,
      name: z.string(),
      serial: z.string(),
      fullName: z.string(),
      email: z.string(),
      phone: z.string(),
      soldAt: instant,
      claimable: z.boolean().describe('It has left, and was neither refunded nor replaced'),
      repairs: z.array(repair),
    }),
  ),
  jobs: z.array(adminServiceOrder).describe('Every job on a device with this serial, newest first'),
});
export type SerialHistory = z.infer<typeof serialHistory>;

const byCustomer = {
  permission: 'jobs.manage',
  access: 'order',
  rate: 'order',
  reply: serviceOrderView,
} as const;
const byStaff = { permission: 'jobs.manage', reply: adminServiceOrderDetail } as const;
const quoteAnswer = z.object({ quoteNumber: numeric(z.int().min(1).max(1000)) });
const photoParams = orderParams.extend({ photoId: z.uuid() });

export const workshopRoutes = routesOf('orders', ['orders'], {
  slots: route('GET /api/service-slots', {
    access: 'public',
    summary: "A day's starting times for a service. A closed or past day has none",
    query: z.object({ serviceId: rowId, date: day }),
    reply: z.array(freeSlot),
  }),
  move: route('POST /api/service-orders/:orderId/slot', {
    ...byCustomer,
    summary: 'Choose, move or give up the time of a booking',
    body: z.object({ slot: z.iso.datetime({ offset: true }).nullable(), was }),
  }),
  approve: route('POST /api/service-orders/:orderId/approve', {
    ...byCustomer,
    summary: "Approve the latest quote, which holds its parts in place of an earlier quote's",
    body: quoteAnswer,
  }),
  decline: route('POST /api/service-orders/:orderId/decline', {
    ...byCustomer,
    summary: 'Decline the latest quote. An earlier approval stands; otherwise only the decline fee is owed',
    body: quoteAnswer,
  }),
  claim: route('POST /api/orders/:orderId/warranty-claims', {
    ...byCustomer,
    access: 'reader',
    summary: 'Open a warranty claim, as a free job. An item that has one open gets that one',
    body: newClaim,
    status: 201,
    reply: bookedService,
  }),
  walkIn: route('POST /api/admin/service-orders', {
    permission: 'jobs.manage',
    summary: 'Take in a device that has no booking',
    headers: idempotencyHeaders,
    body: refusingMisspelt(walkIn),
    status: 201,
    reply: adminServiceOrderDetail,
  }),
  takeIn: route('POST /api/admin/service-orders/:orderId/intake', {
    ...byStaff,
    summary: 'Take in the device of a booking or a claim, or correct the notes that are named',
    body: refusingMisspelt(intakeChange),
  }),
  advance: route('POST /api/admin/service-orders/:orderId/steps', {
    ...byStaff,
    summary: "Take one of the job's next steps",
    body: refusingMisspelt(jobChange),
  }),
  quote: route('POST /api/admin/service-orders/:orderId/quotes', {
    ...byStaff,
    summary: 'Send a quote, which replaces the one before it and needs its own approval',
    body: newQuote,
  }),
  recordSerials: route('POST /api/admin/service-orders/:orderId/serials', {
    ...byStaff,
    summary: "Replace the serial numbers of the approved quote's parts that it names",
    body: z.strictObject({ serials: lineSerials, was }),
  }),
  conclude: route('POST /api/admin/service-orders/:orderId/outcome', {
    ...byStaff,
    summary:
      'End a warranty claim, which makes it ready. For a refund, first refund the line on its own order',
    body: newOutcome,
  }),
  note: route('POST /api/admin/service-orders/:orderId/notes', {
    ...byStaff,
    summary: 'Add a note, which is internal unless it says otherwise',
    body: refusingMisspelt(newNote),
  }),
  addPhoto: route('POST /api/admin/service-orders/:orderId/photos', {
    ...byStaff,
    maxFileBytes: MAX_PHOTO_BYTES,
    summary: 'Add a private photo. The body is the JPEG, PNG, WebP or AVIF itself, of at most 20 MiB',
    status: 201,
  }),
  photo: route('GET /api/admin/service-orders/:orderId/photos/:photoId', {
    permission: 'jobs.manage',
    summary: 'Read a photo',
    params: photoParams,
    produces: 'image/webp',
  }),
  removePhoto: route('DELETE /api/admin/service-orders/:orderId/photos/:photoId', {
    ...byStaff,
    summary: 'Remove a photo',
    params: photoParams,
  }),
  findSerial: route('GET /api/admin/serials', {
    permission: 'jobs.manage',
    summary:
      'Who bought the item with this serial number, and its repairs. Case, spaces and dashes do not matter',
    query: z.object({ serial: line(60).min(1) }),
    reply: serialHistory,
  }),
});

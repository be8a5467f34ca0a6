import { compact, isCui, isRomanianIban } from '@rigshop/romania/identifiers';
import { z } from 'zod';
import { event } from '../event';
import { perOnlineMethod } from '../payment-providers';
import { route, routesOf } from '../route';
import { was } from '../was';
import { day, email, line, ronInput, text, webAddress } from '../wire';
import { MAX_IMAGE_BYTES } from './editing';

export const cui = line(20).overwrite(compact).refine(isCui, 'This CUI is not valid');
export const iban = line(40).overwrite(compact).refine(isRomanianIban, 'This IBAN is not valid');
const time = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Expected a time such as 10:00');
const openingTimes = z
  .object({ opens: time, closes: time })
  .refine(({ opens, closes }) => opens < closes, 'The shop would close before it opens')
  .nullable();

const days = z.int().min(1).max(365);
const workingDays = z
  .object({ from: days, to: days })
  .refine(({ from, to }) => from <= to, 'The range is backwards');

const weightSteps = z
  .array(z.object({ aboveKg: z.number().positive().max(1000), surcharge: ronInput }))
  .max(10)
  .refine(
    (steps) => steps.every(({ aboveKg }, at) => aboveKg > (steps[at - 1]?.aboveKg ?? 0)),
    'Each step is heavier than the one before it',
  );

const hours = z
  .number()
  .positive()
  .max(24 * 60);
const timeToPay = z
  .object({ remindAfterHours: hours, expireAfterHours: hours })
  .refine((times) => times.remindAfterHours < times.expireAfterHours, 'The reminder comes before the expiry');

const eurPerRon = z.number().min(0.01).max(1, 'The rate is euros for one leu, such as 0.19');

/** A new live shop has not filled these in yet. */
function orBlank(schema: z.ZodString): z.ZodType<string, string> {
  return schema.or(z.literal(''));
}

export const uploadedPath = text(100).regex(
  /^\/api\/images\/[\w-]+\.\w+$/,
  'Expected the path of an uploaded image',
);
const uploadedImage = orBlank(uploadedPath);

function wording(schema: z.ZodString): z.ZodObject<{ ro: z.ZodString; en: z.ZodString }> {
  return z.object({ ro: schema, en: schema });
}

const sections = {
  shop: z.object({
    name: line(60).min(1),
    logoUrl: uploadedImage.describe("For the shop's dark pages"),
    documentLogoUrl: uploadedImage.describe('For white paper; blank uses `logoUrl`'),
    email: orBlank(email),
    phone: line(30),
    address: line(200),
    notOperationalNotice: z.boolean(),
  }),
  hours: z.object({ weekdays: openingTimes, saturday: openingTimes, sunday: openingTimes }),
  workshop: z.object({
    benches: z.int().min(1).max(50),
    slotMinutes: z.int().min(15).max(240).describe('The step between two starting times'),
    bookAheadDays: z.int().min(1).max(730),
    closedDays: z.array(day).max(400).describe('Beside the public holidays'),
  }),
  company: z.object({
    name: line(200),
    cui: orBlank(cui),
    registerNumber: line(30),
    shareCapital: ronInput,
    address: line(150),
    city: line(50),
    county: line(50),
  }),
  bank: z.object({ name: line(100), holder: line(200), iban: orBlank(iban), swift: line(11) }),
  invoicing: z.object({
    series: z.string().regex(/^[A-Z]{1,10}$/, 'A series is 1 to 10 capital letters'),
    vatPayer: z.boolean(),
    vatRate: z
      .number()
      .min(1, 'The rate is a percent, such as 21. An exempt seller sets vatPayer to false')
      .max(100),
    vatOnCollection: z.boolean().describe("Prints 'TVA la încasare' on each invoice"),
    note: line(200).describe('Printed on each invoice'),
    firstNumber: z
      .int()
      .min(1)
      .max(999_999_999)
      .describe('Where a new series starts. One that is in use always goes on from its last number'),
    invoicedElsewhere: z.boolean().describe('Other software issues the invoices, so none is numbered here'),
    filingWorkingDays: z.int().min(1).max(60).describe('The time to send an invoice to e-Factura'),
    reverseChargeFrom: ronInput
      .nullable()
      .describe(
        'The net of listed goods from which a sale between VAT payers is reverse charged; null for never',
      ),
    reverseChargeUntil: day.nullable().describe('The last day of reverse charge; null when it has none'),
  }),
  delivery: z.object({
    fee: ronInput,
    lockerFee: ronInput.nullable().describe('With null, a locker costs what home delivery costs'),
    weightSteps: weightSteps.describe(
      'The heaviest step that a cart is above adds to a fee that is not waived',
    ),
    freeInBucharest: z.boolean(),
    freeAbove: ronInput.nullable(),
    daysInBucharest: workingDays,
    daysInMajorCities: workingDays,
    daysElsewhere: workingDays,
    expressFee: ronInput.nullable().describe('Added to the usual fee; null offers no express delivery'),
    expressDays: workingDays,
    couriers: z
      .array(
        z.object({
          name: line(60).min(1),
          trackingUrl: line(300).regex(
            /^https:\/\/\S+\{awb\}\S*$/,
            'Expected an https address with {awb} in it',
          ),
        }),
      )
      .max(20),
    insure: z.boolean().describe('Whether a new AWB starts as insured'),
    openOnDelivery: z.boolean().describe('Whether a new AWB starts with opening on delivery'),
    labelFormat: z.enum(['A6', 'A4']),
  }),
  policies: z.object({
    returnDays: days.min(14, 'The law gives consumers at least 14 days'),
    pcWarrantyMonths: z.int().min(24).max(120),
    repairWarrantyDays: days,
    remedyDays: days.describe('The legal time for a repair or a replacement, in calendar days'),
    repairExtensionMonths: z
      .int()
      .min(0)
      .max(60)
      .describe("What choosing a repair adds to a consumer's legal guarantee"),
    serviceLifeYears: z.int().min(1).max(50).describe('The average service life that a certificate states'),
  }),
  about: z.object({
    founder: line(100),
    foundedYear: z.int().min(1900).max(2200),
    photos: z.array(webAddress).max(4),
  }),
  texts: z
    .object({
      headline: wording(line(80)),
      lead: wording(line(200)),
      tagline: wording(line(120)),
      introduction: wording(text(400)),
      story: wording(text(1500)),
      mission: wording(text(600)),
      terms: wording(text(2000)),
      privacy: wording(text(2000)),
      delivery: wording(text(2000)),
      returns: wording(text(2000)),
      warranty: wording(text(2000)),
    })
    .describe('Blank leaves the built-in text. The last five are added to the legal pages'),
  legal: z.object({
    salPictogramUrl: uploadedImage.describe("ANPC's pictogram for alternative dispute resolution"),
    guaranteeNoticeUrl: uploadedImage.describe("The European Commission's notice on the legal guarantee"),
    textsReviewed: z.boolean().describe("This and the next three are the owner's word, for the checklist"),
    eFacturaReady: z.boolean(),
    storeReady: z.boolean(),
    recyclingReady: z.boolean(),
  }),
  apps: z.object({ shopApkUrl: orBlank(webAddress), scannerApkUrl: orBlank(webAddress) }),
  payments: z.object({
    eurPerRon,
    euroRateSource: z
      .enum(['fixed', 'bnr'])
      .describe("With `bnr`, the National Bank's daily rate replaces it"),
    euroRateDate: day.nullable().describe("The day of the National Bank's rate"),
    revolutHandle: orBlank(line(40).regex(/^[\w.-]+$/, 'Expected the name after revolut.me/')),
    maxUnpaidUnits: z
      .int()
      .min(1)
      .max(100_000)
      .describe('A network whose unpaid orders hold this many units can place no more'),
    maxUnpaidValue: ronInput.describe("What a network's unpaid orders can hold, beside their dearest unit"),
    cashCeilingPerson: ronInput,
    cashCeilingCompany: ronInput,
    clerkDiscountPercent: z.int().min(0).max(100).describe('How much of a price a clerk may take off'),
  }),
  expiry: z.object({
    banktransfer: timeToPay,
    cash: timeToPay,
    ...perOnlineMethod(() => timeToPay),
  }),
};

export const settings = z.object({ version: z.int(), ...sections });
export type Settings = z.infer<typeof settings>;

const settingsChange = z
  .strictObject({
    version: z.int().describe('The version that was edited; a newer one refuses the change'),
    shop: sections.shop.partial().strict(),
    hours: sections.hours.partial().strict(),
    workshop: sections.workshop.partial().strict(),
    company: sections.company.partial().strict(),
    bank: sections.bank.partial().strict(),
    invoicing: sections.invoicing.partial().strict(),
    delivery: sections.delivery.partial().strict(),
    policies: sections.policies.partial().strict(),
    about: sections.about.partial().strict(),
    texts: sections.texts.partial().strict(),
    legal: sections.legal.partial().strict(),
    apps: sections.apps.partial().strict(),
    payments: sections.payments.omit({ euroRateDate: true }).partial().strict(),
    expiry: sections.expiry.partial().strict(),
    was,
  })
  .partial();
export type SettingsChange = z.infer<typeof settingsChange>;

export const settingsRoutes = routesOf('catalog', ['settings'], {
  read: route('GET /api/settings', {
    access: 'public',
    summary: "Read the shop's settings; they hold no secret",
    cache: 'catalogue',
    reply: settings,
  }),
  readToEdit: route('GET /api/admin/settings', {
    permission: 'settings.edit',
    summary: 'Read the settings past the cache',
    reply: settings,
  }),
  uploadImage: route('POST /api/admin/settings/images', {
    permission: 'settings.edit',
    maxFileBytes: MAX_IMAGE_BYTES,
    summary: 'Store the image that is the body, for a setting to name',
    query: z.object({
      as: z.enum(['picture', 'artwork']).default('picture').describe('Artwork keeps its exact pixels'),
    }),
    status: 201,
    reply: z.object({ url: z.string() }),
  }),
  change: route('PATCH /api/admin/settings', {
    permission: 'settings.edit',
    summary: 'Change the settings named in the body',
    body: settingsChange,
    reply: settings,
  }),
  readMode: route('GET /internal/mode', {
    access: 'service',
    summary: "Whether the shop's data is a demo's. The catalog starts in no other mode",
    reply: z.object({ mode: z.enum(['demo', 'live']) }),
  }),
  setEuroRate: route('POST /internal/euro-rate', {
    access: 'service',
    summary: "Take the National Bank's rate, unless the owner has fixed one",
    body: z.object({ eurPerRon, euroRateDate: day }),
  }),
});

export const settingsEvents = {
  changed: event('settings.changed', z.object({ version: z.int() })),
};

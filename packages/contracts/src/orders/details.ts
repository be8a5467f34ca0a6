import { z } from 'zod';
import { instant, language } from '../wire';
import { courierName } from './awbs';
import { deliveryMethod, paymentMethod } from './states';

const address = z.object({
  street: z.string(),
  city: z.string(),
  county: z.string(),
  countyCode: z.string().nullable(),
  sector: z.int().nullable(),
  country: z.string().optional().describe('ISO 3166-1 alpha-2. Absent in Romania'),
  postcode: z.string().optional(),
});

export const company = z.object({ name: z.string(), cui: z.string(), registerNumber: z.string() });

/** What whoever ordered or booked has told the shop. */
export const customerDetails = z.object({
  fullName: z.string(),
  email: z.string(),
  phone: z.string(),
  language,
  company: company.nullable(),
  billingAddress: address.nullable(),
  notes: z.string(),
  linkRevision: z
    .int()
    .optional()
    .describe('Counts the corrections of the e-mail. Each ends the links that were mailed before it'),
  erased: z.literal(true).optional().describe("The customer's data was erased, so the rest is blank"),
});
export type CustomerDetails = z.infer<typeof customerDetails>;

export const chosenLocker = z.object({
  id: z.string().describe("The courier's name, a dash, and its own id"),
  courier: courierName,
  name: z.string(),
});
export type ChosenLocker = z.infer<typeof chosenLocker>;

export const orderDetails = customerDetails.extend({
  paymentMethod,
  deliveryMethod: deliveryMethod.nullable().describe("Null on a job's order, which delivers nothing"),
  express: z.boolean().optional().describe('Set when the buyer chose express delivery'),
  shippingAddress: address.nullable().describe("The locker's, where there is one"),
  locker: chosenLocker.optional(),
  atTill: z
    .literal(true)
    .optional()
    .describe('It was sold at the till, so its money went through the cash register and none is an advance'),
});
export type OrderDetails = z.infer<typeof orderDetails>;

export const staffNote = z.object({ id: z.uuid(), text: z.string(), author: z.string(), at: instant });
export type StaffNote = z.infer<typeof staffNote>;

import { z } from 'zod';
import { route } from '../route';
import {
  email,
  idempotencyHeaders,
  language,
  line,
  numeric,
  orderParams,
  ron,
  ronInput,
  rowId,
  text,
  unlessBlank,
} from '../wire';
import { typedAddress, typedCompany } from './checkout';
import { orderQuery } from './lifecycle';
import { adminOrder, order } from './order';

const CUSTOM_ASSEMBLY = 3;

const newServiceOrder = z
  .object({
    fullName: line(200).min(3, 'Full name is required'),
    email,
    phone: line(30).min(6, 'Phone number is required'),
    notes: text(2000).nullish(),
    serviceId: rowId,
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

const ofService = {
  status: z.enum(['scheduled', 'collected', 'cancelled']),
  paymentMethod: z.literal('instore'),
  phone: z.string(),
  serviceId: z.int(),
  serviceName: z.string(),
  pcPrice: ron.nullable(),
  hasLicenseKey: z.boolean(),
};

const serviceOrder = order.extend(ofService);
export type ServiceOrder = z.infer<typeof serviceOrder>;

const adminServiceOrder = adminOrder.extend(ofService);
export type AdminServiceOrder = z.infer<typeof adminServiceOrder>;

export const serviceOrderRoutes = {
  place: route({
    method: 'POST',
    path: '/api/service-orders',
    access: 'visitor',
    summary: 'Book a service. The shop calls back to arrange the time, and it is paid in store',
    headers: idempotencyHeaders,
    body: newServiceOrder,
    status: 201,
    reply: z.object({ id: z.string(), orderId: z.string(), order: serviceOrder }),
  }),
  read: route({
    method: 'GET',
    path: '/api/service-orders/:orderId',
    access: 'reader',
    summary: 'Read a service order',
    params: orderParams,
    reply: z.object({ order: serviceOrder, readOnly: z.boolean() }),
  }),
  list: route({
    method: 'GET',
    path: '/api/admin/service-orders',
    access: 'staff',
    summary: 'List service orders, newest first',
    query: orderQuery.omit({ status: true }),
    reply: z.array(adminServiceOrder),
  }),
  revealLicenseKey: route({
    method: 'POST',
    path: '/api/admin/service-orders/:orderId/license-key',
    access: 'staff',
    summary: "Read the customer's licence key, which is audited. It is erased when the job closes",
    params: orderParams,
    reply: z.object({ licenseKey: z.string().nullable() }),
  }),
};

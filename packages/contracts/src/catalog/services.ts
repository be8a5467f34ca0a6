import { z } from 'zod';
import { route, routesOf } from '../route';
import { was } from '../was';
import { line, localized, numeric, paging, ron, ronInput, rowId, text } from '../wire';
import { uploadedPath } from './settings';

const adminService = z.object({
  id: z.int(),
  slug: z.string(),
  name: localized,
  shortDescription: localized,
  description: localized,
  price: ron,
  durationMinutes: z.int(),
  imageUrl: z.string().nullable(),
  published: z.boolean().describe('One that is not is hidden from shoppers, and staff can still take it in'),
});
export type AdminService = z.infer<typeof adminService>;

/** One page of a list holds them all. */
export const MAX_SERVICES = 50;

const fields = {
  name: z.object({ ro: line(200).min(1), en: line(200).min(1) }),
  shortDescription: z.object({ ro: line(300), en: line(300) }),
  description: z.object({ ro: text(2000).min(1), en: text(2000).min(1) }),
  price: numeric(ronInput),
  durationMinutes: numeric(z.int().min(15).max(720)).describe('How long a booking takes up a bench'),
  imageUrl: uploadedPath.nullable().describe('From `POST /api/admin/settings/images`'),
  published: z.boolean(),
};

const newService = z.strictObject({
  ...fields,
  shortDescription: fields.shortDescription.default({ ro: '', en: '' }),
  durationMinutes: fields.durationMinutes.default(60),
  imageUrl: fields.imageUrl.default(null),
  published: fields.published.default(true),
});
export type NewService = z.infer<typeof newService>;

const serviceChange = z
  .strictObject({
    ...fields,
    name: fields.name.partial(),
    shortDescription: fields.shortDescription.partial(),
    description: fields.description.partial(),
    move: z.enum(['up', 'down']).describe('Trades places with its neighbour in the list'),
    was,
  })
  .partial();
export type ServiceChange = z.infer<typeof serviceChange>;

export const serviceEditingRoutes = routesOf('catalog', ['services'], {
  list: route('GET /api/admin/services', {
    permission: 'catalog.list',
    summary: 'List the services, in both languages',
    query: paging,
    reply: z.array(adminService),
  }),
  create: route('POST /api/admin/services', {
    permission: 'catalog.edit',
    summary: 'Add a service, at the end of the list. Its Romanian name must be new',
    body: newService,
    status: 201,
    reply: adminService,
  }),
  change: route('PATCH /api/admin/services/:id', {
    permission: 'catalog.edit',
    summary: 'Change a service. Jobs keep the price and the time that they were booked with',
    params: z.object({ id: rowId }),
    body: serviceChange,
    reply: adminService,
  }),
  read: route('GET /internal/services/:id', {
    access: 'service',
    summary: 'Read a service in both languages',
    params: z.object({ id: rowId }),
    reply: adminService.extend({ settingsVersion: z.int() }),
  }),
});

import { z } from 'zod';
import { route, routesOf } from '../route';
import { was } from '../was';
import { line, localized, numeric, paging, ron, ronInput, rowId, text } from '../wire';

const adminService = z.object({
  id: z.int(),
  slug: z.string(),
  name: localized,
  shortDescription: localized,
  description: localized,
  price: ron,
  durationMinutes: z.int(),
  imageUrl: z.string().nullable(),
});
export type AdminService = z.infer<typeof adminService>;

const serviceChange = z
  .strictObject({
    name: z.object({ ro: line(200).min(1), en: line(200).min(1) }).partial(),
    shortDescription: z.object({ ro: line(300), en: line(300) }).partial(),
    description: z.object({ ro: text(2000).min(1), en: text(2000).min(1) }).partial(),
    price: numeric(ronInput),
    durationMinutes: numeric(z.int().min(15).max(720)).describe('How long a booking takes up a bench'),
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

import { z } from 'zod';
import { envelope, event, EVENT_SOURCES } from './event';
import { ROLES } from './roles';
import { route, routesOf } from './route';
import { growing, instant, line, nearDay, paging, text, unlessBlank } from './wire';

export const staffMember = z.object({ id: z.uuid(), email: z.string(), role: growing(z.enum(ROLES)) });
export type StaffMember = z.infer<typeof staffMember>;

export const auditEntry = z.object({
  staffId: z.uuid(),
  staffEmail: z.string(),
  action: z.string(),
  subject: z.string(),
  details: z.record(z.string(), z.unknown()),
});
export type AuditEntry = z.infer<typeof auditEntry>;

const auditRecord = auditEntry.extend({ id: z.uuid(), occurredAt: instant });
export type AuditRecord = z.infer<typeof auditRecord>;

const auditQuery = paging.extend({
  search: line(200).optional().describe('Words in who did it, the action, its subject or its details'),
  about: line(200).optional().describe('What the action starts with, such as `product,stock`'),
  from: unlessBlank(nearDay.optional()),
  to: unlessBlank(nearDay.optional()),
});
export type AuditQuery = z.infer<typeof auditQuery>;

export const auditEvents = { recorded: event('audit.recorded', auditEntry) };

/** For a service that has no outbox. Any service may call the catalog, which has one. */
export const auditRoutes = routesOf('catalog', [], {
  record: route('POST /internal/audit-entries', {
    access: 'service',
    summary: "Publish another service's audit entry",
    body: auditEntry,
  }),
});

export const gatewayRoutes = routesOf('gateway', ['session'], {
  health: route('GET /api/health', {
    access: 'public',
    summary: '200 once every part is up, else 503 naming those that are not',
    reply: z.object({ status: z.literal('ok') }),
  }),
  signIn: route('POST /api/admin/session', {
    access: 'public',
    summary: 'Sign in, which sets the staff cookie',
    body: z.object({
      email: line(200).toLowerCase().min(1),
      password: z.string().min(1).max(1000),
      code: text(40).optional().describe('With two-step sign-in: from the app, or a recovery code'),
    }),
    reply: staffMember,
  }),
  session: route('GET /api/admin/session', {
    permission: 'account.manage',
    topics: ['session', 'staff'],
    summary: 'Who is signed in',
    reply: staffMember,
  }),
  signOut: route('DELETE /api/admin/session', {
    permission: 'account.manage',
    summary: 'Sign out',
  }),
  openOrderLink: route('GET /api/order-links/:orderId', {
    access: 'public',
    summary: "Follow the signed link in an order's e-mail, which grants that order",
    query: z.object({ token: z.string().max(500).default('') }),
    status: 303,
  }),
  auditLog: route('GET /api/admin/audit', {
    permission: 'audit.read',
    topics: ['staff'],
    summary: 'List what staff changed, newest first',
    query: auditQuery,
    reply: z.array(auditRecord),
  }),
});

const inService = z.object({ service: z.enum([...EVENT_SOURCES, 'gateway']) });

/** Every service that consumes events answers these for itself. */
export const parkedEventRoutes = routesOf('each', ['problems'], {
  list: route('GET /api/admin/parked-events/:service', {
    permission: 'problems.manage',
    summary: 'List the events that a service kept failing to apply',
    params: inService,
    query: paging,
    reply: z.array(z.object({ event: envelope, error: z.string(), parkedAt: instant })),
  }),
  replay: route('POST /api/admin/parked-events/:service/:eventId/replay', {
    permission: 'problems.manage',
    summary: 'Apply a parked event again',
    params: inService.extend({ eventId: z.uuid() }),
  }),
});

/** Work that is owed for longer than this is a fault. */
export const OVERDUE_MINUTES = 10;

const overdueWork = z.object({
  kind: growing(z.enum(['events', 'pdfs', 'mails', 'orders', 'refunds', 'companies'])),
  count: z.int(),
  since: instant.describe('When the oldest became due'),
});
export type OverdueWork = z.infer<typeof overdueWork>;

export const overdueWorkRoutes = routesOf('each', ['problems'], {
  read: route('GET /api/admin/overdue-work/:service', {
    permission: 'problems.manage',
    summary: `Count, by kind, the work that a service has owed for over ${OVERDUE_MINUTES} minutes`,
    params: z.object({ service: z.enum(EVENT_SOURCES) }),
    reply: z.array(overdueWork),
  }),
});

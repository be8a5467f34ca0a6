import { EVENT_SOURCES } from '@rigshop/contracts/event';
import { auditEvents, gatewayRoutes } from '@rigshop/contracts/gateway';
import type { Database } from '@rigshop/service-kit/database';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import type { Audit } from '@rigshop/service-kit/parked-events';
import { sendPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { randomUUID } from 'node:crypto';
import { AuditLog } from '../db/schema';

/** The gateway keeps the log, so its own entries need no event. */
export const writeAudit: Audit = async (sql, staff, entry) => {
  await sql.insert(AuditLog, {
    ...entry,
    id: randomUUID(),
    staffId: staff.id,
    staffEmail: staff.email,
    occurredAt: new Date(),
  });
};

export const auditHandler = on(auditEvents.recorded, async (sql, entry, { id, occurredAt }) => {
  await sql.insert(AuditLog, { ...entry, id, occurredAt: new Date(occurredAt) });
});

export const auditSubscriptions: Subscription[] = EVENT_SOURCES.map((source) => ({
  source,
  topic: 'audit',
  handlers: [auditHandler],
}));

export function auditApi(server: Server, database: Database): void {
  serve(server, gatewayRoutes.auditLog, async ({ query, reply }) => {
    const [rows, total] = await database.manager.findAndCount(AuditLog, {
      order: { occurredAt: 'DESC', id: 'ASC' },
      take: query.limit,
      skip: query.offset,
    });
    return sendPage(reply, { rows, total }).map((row) => ({
      ...row,
      details: { ...row.details },
      occurredAt: row.occurredAt.toISOString(),
    }));
  });
}

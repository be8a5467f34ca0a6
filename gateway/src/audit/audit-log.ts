import { EVENT_SOURCES } from '@rigshop/contracts/event';
import { auditEvents, gatewayRoutes, type AuditQuery } from '@rigshop/contracts/gateway';
import { addDays, instantOf } from '@rigshop/romania/calendar';
import { withIsoTimes, type Database } from '@rigshop/service-kit/database';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import type { Audit } from '@rigshop/service-kit/outbox';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { randomUUID } from 'node:crypto';
import { AuditLog, type AuditRow } from '../db/schema';

/** The gateway keeps the log, so its own entries need no event. */
export const writeAudit: Audit = async (
  sql,
  { id: staffId, email: staffEmail },
  action,
  subject,
  details = {},
) => {
  const entry = { action, subject, details, staffId, staffEmail };
  await sql.insert(AuditLog, { ...entry, id: randomUUID(), occurredAt: new Date() });
};

export const auditHandler = on(auditEvents.recorded, async (sql, entry, { id, occurredAt }) => {
  await sql.insert(AuditLog, { ...entry, id, occurredAt: new Date(occurredAt) });
});

export const auditSubscriptions: Subscription[] = EVENT_SOURCES.map((source) => ({
  source,
  topic: 'audit',
  handlers: [auditHandler],
}));

function searchLog(
  database: Database,
  { search = '', about, from, to, limit, offset }: AuditQuery,
): Promise<[AuditRow[], number]> {
  const entries = database.createQueryBuilder(AuditLog, 'entry');
  const patterns = search
    .split(/[\s#]+/)
    .filter(Boolean)
    .map((word) => `%${word.replace(/[\\%_]/g, '\\$&')}%`);
  if (patterns.length > 0)
    entries.andWhere("concat_ws(' ', staff_email, action, subject, details) ILIKE ALL (:patterns)", {
      patterns,
    });
  if (about) entries.andWhere("split_part(action, '.', 1) = ANY (:nouns)", { nouns: about.split(',') });
  if (from) entries.andWhere('occurred_at >= :first', { first: instantOf(from) });
  if (to) entries.andWhere('occurred_at < :end', { end: instantOf(addDays(to, 1)) });
  return entries
    .orderBy({ 'entry.occurredAt': 'DESC', 'entry.id': 'ASC' })
    .limit(limit)
    .offset(offset)
    .getManyAndCount();
}

export function auditApi(server: Server, database: Database): void {
  serve(server, gatewayRoutes.auditLog, async ({ query }) => {
    const [entries, total] = await searchLog(database, query);
    return { total, rows: entries.map((row) => ({ ...withIsoTimes(row), details: { ...row.details } })) };
  });
}

import type { Envelope } from '@rigshop/contracts/event';
import { parkedEventRoutes, type StaffMember } from '@rigshop/contracts/gateway';
import { rows, type Database, type Sql } from './database';
import { ApiError, notFound } from './errors';
import { applyOnce, type Handler } from './handlers';
import { errorMessage } from './log';
import type { audit } from './outbox';
import { sendPage, serve } from './serve';
import type { Server } from './server';

export type Audit = typeof audit;

export async function park(sql: Sql, envelope: Envelope, error: string): Promise<void> {
  await sql.query(
    'INSERT INTO parked_events (id, envelope, error) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET error = $3',
    [envelope.id, envelope, error],
  );
}

export function serveParkedEvents(
  server: Server,
  database: Database,
  handlers: Handler[],
  record: Audit,
): void {
  async function replay(sql: Sql, eventId: string, staff: StaffMember): Promise<void> {
    const [parked] = await rows<{ envelope: Envelope }>(
      sql,
      'DELETE FROM parked_events WHERE id = $1 RETURNING envelope',
      [eventId],
    );
    const handler = handlers.find(({ type }) => type === parked?.envelope.type);
    if (!parked || !handler) throw notFound('Parked event');
    await applyOnce(sql, handler, parked.envelope).catch((error: unknown) => {
      throw new ApiError(409, 'replay_failed', `The event failed again: ${errorMessage(error)}`);
    });
    await record(sql, staff, { action: 'event.replay', subject: eventId, details: { type: handler.type } });
  }

  serve(server, parkedEventRoutes.list, async ({ query, reply }) => {
    const [counted] = await rows<{ total: number }>(
      database.manager,
      'SELECT count(*) AS total FROM parked_events',
    );
    const parked = await rows<{ envelope: Envelope; error: string; parked_at: Date }>(
      database.manager,
      'SELECT * FROM parked_events ORDER BY parked_at, id LIMIT $1 OFFSET $2',
      [query.limit, query.offset],
    );
    return sendPage(reply, {
      total: counted?.total ?? 0,
      rows: parked.map((row) => ({
        event: row.envelope,
        error: row.error,
        parkedAt: row.parked_at.toISOString(),
      })),
    });
  });

  serve(server, parkedEventRoutes.replay, ({ params, staff }) =>
    database.transaction((sql) => replay(sql, params.eventId, staff)),
  );
}

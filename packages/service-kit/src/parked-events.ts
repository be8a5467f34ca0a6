import type { Envelope } from '@rigshop/contracts/event';
import { parkedEventRoutes, type StaffMember } from '@rigshop/contracts/gateway';
import { rows, values, withIsoTimes, type Database, type Sql } from './database';
import { ApiError, notFound } from './errors';
import { applyOnce, type Handler } from './handlers';
import { errorMessage } from './log';
import type { Audit } from './outbox';
import { serve } from './serve';
import type { Server } from './server';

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
    const [parked] = await values<Envelope>(
      sql,
      'DELETE FROM parked_events WHERE id = $1 RETURNING envelope',
      [eventId],
    );
    const handler = handlers.find(({ type }) => type === parked?.type);
    if (!parked || !handler) throw notFound('Parked event');
    await applyOnce(sql, handler, parked).catch((error: unknown) => {
      throw new ApiError(409, 'replay_failed', `The event failed again: ${errorMessage(error)}`);
    });
    await record(sql, staff, 'event.replay', eventId, { type: handler.type });
  }

  serve(server, parkedEventRoutes.list, async ({ query }) => {
    const [total = 0] = await values<number>(database.manager, 'SELECT count(*) FROM parked_events');
    const parked = await rows<{ event: Envelope; error: string; parkedAt: Date }>(
      database.manager,
      'SELECT envelope AS event, error, parked_at AS "parkedAt" FROM parked_events ORDER BY parked_at, id LIMIT $1 OFFSET $2',
      [query.limit, query.offset],
    );
    return { total, rows: parked.map(withIsoTimes) };
  });

  serve(server, parkedEventRoutes.replay, ({ params, staff }) =>
    database.transaction((sql) => replay(sql, params.eventId, staff)),
  );
}

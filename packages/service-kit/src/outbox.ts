import type { Envelope, EventSource, EventType } from '@rigshop/contracts/event';
import { auditEvents, type AuditEntry, type StaffMember } from '@rigshop/contracts/gateway';
import { nanos } from 'nats';
import { randomUUID } from 'node:crypto';
import { NATS_TIMEOUT_MS, RETENTION_DAYS, type Bus } from './bus';
import { rows, type Database, type Sql } from './database';
import { errorCode, type Log } from './log';
import { startPoller, type Poller } from './poller';
import { traceparent } from './tracing';

const BATCH = 100;
const STREAM_CHECK_MS = 3000;

/** Writes an event in the caller's transaction, so the fact and its announcement commit together. */
export async function publish<Data>(sql: Sql, { type, version }: EventType<Data>, data: Data): Promise<void> {
  const envelope: Envelope = {
    id: randomUUID(),
    type,
    version,
    occurredAt: new Date().toISOString(),
    traceparent: traceparent(),
    data,
  };
  await sql.query('INSERT INTO outbox (envelope) VALUES ($1)', [envelope]);
}

/** Records a staff write, in its transaction, for the gateway's audit log. */
export async function audit(
  sql: Sql,
  staff: StaffMember,
  entry: Omit<AuditEntry, 'staffId' | 'staffEmail'>,
): Promise<void> {
  await publish(sql, auditEvents.recorded, { ...entry, staffId: staff.id, staffEmail: staff.email });
}

/** For events that were rewritten: the relay drops the stream that holds their old form, and fills a new one. */
export async function withdrawFromStream(sql: Sql): Promise<void> {
  await sql.query(
    "UPDATE outbox SET published_to = 'withdrawn' WHERE position = (SELECT max(position) FROM outbox WHERE published_to IS NOT NULL)",
  );
}

async function dropStreamIfWithdrawn(database: Database, bus: Bus, source: EventSource): Promise<void> {
  if ((await rows(database.manager, "SELECT FROM outbox WHERE published_to = 'withdrawn'")).length === 0)
    return;
  await database.transaction(async (sql) => {
    await sql.query("UPDATE outbox SET published_to = NULL WHERE published_to = 'withdrawn'");
    const { streams } = await bus
      .connection()
      .jetstreamManager({ timeout: NATS_TIMEOUT_MS, checkAPI: false });
    await streams.delete(bus.stream(source)).catch((error: unknown) => {
      if (errorCode(error) !== '404') throw error;
    });
  });
}

/** A stream gets a random mark when it is made, so one that lost its data is told from the one before it. */
async function streamMark(bus: Bus, source: EventSource): Promise<string> {
  const { streams } = await bus.connection().jetstreamManager({ timeout: NATS_TIMEOUT_MS, checkAPI: false });
  const stream = await streams.info(bus.stream(source)).catch((error: unknown) => {
    if (errorCode(error) !== '404') throw error;
    return streams.add({
      name: bus.stream(source),
      description: randomUUID(),
      subjects: [bus.subject(source, '>')],
      max_age: nanos(RETENTION_DAYS * 86_400_000),
    });
  });
  return stream.config.description ?? stream.created;
}

/** Moves committed events to the service's stream, at least once each. */
export function startRelay(source: EventSource, database: Database, bus: Bus, log: Log): Poller {
  let mark = '';
  let checkedAt = 0;

  async function republishIfStreamIsNew(): Promise<void> {
    if (Date.now() - checkedAt < STREAM_CHECK_MS) return;
    await dropStreamIfWithdrawn(database, bus, source);
    const current = await streamMark(bus, source);
    if (current !== mark) {
      await database.query('UPDATE outbox SET published_to = NULL WHERE published_to NOT IN ($1, $2)', [
        current,
        'withdrawn',
      ]);
    }
    mark = current;
    checkedAt = Date.now();
  }

  async function publishBatch(sql: Sql): Promise<boolean> {
    const jetstream = bus.connection().jetstream({ timeout: NATS_TIMEOUT_MS });
    const batch = await rows<{ envelope: Envelope }>(
      sql,
      `WITH claimed AS (
         UPDATE outbox SET published_to = $1 WHERE position = ANY (ARRAY(
           SELECT position FROM outbox WHERE published_to IS NULL ORDER BY position LIMIT $2 FOR UPDATE SKIP LOCKED))
         RETURNING position, envelope)
       SELECT envelope FROM claimed ORDER BY position`,
      [mark, BATCH],
    );
    await Promise.all(
      batch.map(({ envelope }) =>
        jetstream.publish(bus.subject(source, envelope.type), JSON.stringify(envelope), {
          msgID: envelope.id,
        }),
      ),
    );
    return batch.length === BATCH;
  }

  return startPoller({ name: 'Publishing events', everyMs: 500, restMs: 50, log }, async () => {
    if (!bus.isUp()) return false;
    await republishIfStreamIsNew();
    if ((await rows(database.manager, 'SELECT FROM outbox WHERE published_to IS NULL LIMIT 1')).length === 0)
      return false;
    return database.transaction(publishBatch).catch((error: unknown) => {
      // The stream may be gone.
      checkedAt = 0;
      throw error;
    });
  });
}

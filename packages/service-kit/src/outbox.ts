import type { Envelope, EventSource, EventType } from '@rigshop/contracts/event';
import { auditEvents, type AuditEntry, type StaffMember } from '@rigshop/contracts/gateway';
import { nanos } from 'nats';
import { randomUUID } from 'node:crypto';
import { RETENTION_DAYS, type Bus } from './bus';
import { rows, type Database, type Sql } from './database';
import { errorCode, type Log } from './log';
import { sendEvent } from './messages';
import { startPoller, type Poller } from './poller';
import { traceparent } from './tracing';

const BATCH = 100;
/** As PostgreSQL stores them, compressed. */
const BATCH_BYTES = 512 * 1024;
const STREAM_CHECK_MS = 3000;

/**
 * A row is kept for as long as its new message, or an erasure would miss that. An event older than a stream
 * keeps any is not sent again: its consumers may come to forget that they have applied it.
 */
const REPUBLISH = `
  WITH lost AS (
    SELECT position, (envelope ->> 'occurredAt')::timestamptz < now() - interval '${RETENTION_DAYS} days' AS is_old
    FROM outbox WHERE published_to NOT IN ($1, 'withdrawn') ORDER BY position FOR UPDATE),
  dropped AS (DELETE FROM outbox USING lost WHERE outbox.position = lost.position AND is_old)
  UPDATE outbox SET published_to = NULL, created_at = now() FROM lost WHERE outbox.position = lost.position AND NOT is_old`;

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

/** Records a staff write, in its transaction. `action` is such as `product.change`, and `subject` says which one. */
export type Audit = (
  sql: Sql,
  staff: StaffMember,
  action: string,
  subject: string,
  details?: AuditEntry['details'],
) => Promise<void>;

/** By an event, for the gateway's log. */
export const audit: Audit = (sql, { id: staffId, email: staffEmail }, action, subject, details = {}) =>
  publish(sql, auditEvents.recorded, { action, subject, details, staffId, staffEmail });

/** A stream gets a random mark when it is made, so one that lost its data is told from the one before it. */
async function streamMark(bus: Bus, source: EventSource): Promise<string> {
  const { streams } = await bus.manager();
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
    const current = await streamMark(bus, source);
    if (current !== mark) await database.query(REPUBLISH, [current]);
    mark = current;
    checkedAt = Date.now();
  }

  /** What was sent stays sent when another event of the batch fails. */
  async function publishBatch(sql: Sql): Promise<{ isFull: boolean; failures: unknown[] }> {
    const batch = await rows<{ position: number; envelope: Envelope; claimed: number }>(
      sql,
      `WITH claimed AS (
         SELECT position, pg_column_size(envelope) AS bytes FROM outbox
         WHERE published_to IS NULL ORDER BY position LIMIT $2 FOR UPDATE SKIP LOCKED),
       taken AS (
         UPDATE outbox SET published_to = $1 WHERE position = ANY (ARRAY(
           SELECT position FROM (SELECT position, sum(bytes) OVER (ORDER BY position) - bytes AS before FROM claimed) AS sized
           WHERE before < $3))
         RETURNING position, envelope)
       SELECT *, (SELECT count(*) FROM claimed) AS claimed FROM taken ORDER BY position`,
      [mark, BATCH, BATCH_BYTES],
    );
    const results = await Promise.allSettled(batch.map(({ envelope }) => sendEvent(bus, source, envelope)));
    const unsent = batch.filter((_event, at) => results[at]?.status === 'rejected');
    if (unsent.length > 0)
      await sql.query('UPDATE outbox SET published_to = NULL WHERE position = ANY ($1)', [
        unsent.map(({ position }) => position),
      ]);
    return {
      isFull: batch.length === BATCH || batch.length < (batch[0]?.claimed ?? 0),
      failures: results.flatMap((result) => (result.status === 'rejected' ? [result.reason as unknown] : [])),
    };
  }

  return startPoller({ name: 'Publishing events', everyMs: 500, restMs: 50, log }, async () => {
    if (!bus.isUp()) return false;
    await republishIfStreamIsNew();
    if ((await rows(database.manager, 'SELECT FROM outbox WHERE published_to IS NULL LIMIT 1')).length === 0)
      return false;
    const { isFull, failures } = await database.transaction(publishBatch);
    if (failures.length === 0) return isFull;
    // The stream may be gone.
    checkedAt = 0;
    throw failures[0];
  });
}

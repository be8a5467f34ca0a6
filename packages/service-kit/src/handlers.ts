import type { Envelope, EventSource, EventType } from '@rigshop/contracts/event';
import { rows, type Sql } from './database';
import { traceparent } from './tracing';

export interface Handler {
  type: string;
  version: number;
  apply(sql: Sql, envelope: Envelope): Promise<void>;
}

/** One durable consumer: the events of one source whose type starts with `topic`. */
export interface Subscription {
  source: EventSource;
  topic: string;
  handlers: Handler[];
}

/** A handler runs in a transaction, and must cope with its events arriving in any order. */
export function on<Data>(
  event: EventType<Data>,
  handle: (sql: Sql, data: Data, envelope: Envelope) => Promise<void>,
): Handler {
  return {
    type: event.type,
    version: event.version,
    apply: (sql, envelope) => handle(sql, event.data.parse(envelope.data), envelope),
  };
}

/** The event's id is recorded in the transaction that applies it, so a repeat has no effect. */
export async function applyOnce(sql: Sql, handler: Handler, envelope: Envelope): Promise<void> {
  const firstTime = await rows(
    sql,
    'INSERT INTO handled_events (id) VALUES ($1) ON CONFLICT DO NOTHING RETURNING id',
    [envelope.id],
  );
  if (firstTime.length === 0) return;
  // A row of owed work takes this as its column's default, and so carries the trace on to its worker.
  if (traceparent()) await sql.query("SELECT set_config('rigshop.traceparent', $1, true)", [traceparent()]);
  await handler.apply(sql, envelope);
}

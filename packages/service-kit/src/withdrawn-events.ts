import type { EventSource } from '@rigshop/contracts/event';
import { AckPolicy, DeliverPolicy, nanos, type JetStreamManager } from 'nats';
import { NATS_TIMEOUT_MS, type Bus } from './bus';
import { rows, values, type Database, type Sql } from './database';
import type { Log } from './log';
import { eventIdOf } from './messages';
import { startPoller, type Poller } from './poller';

const EVENTS_AT_ONCE = 5000;
const HEADERS_AT_ONCE = 1000;
const ABANDONED_SEARCH_MS = 60_000;

/** Goes in the SET of every statement that rewrites an outbox row, since its stream holds the old form. */
export const WITHDRAW = "published_to = 'withdrawn'";

/** An event may have been sent more than once, so every message is looked at, by its headers alone. */
async function sequencesOf(manager: JetStreamManager, stream: string, ids: Set<string>): Promise<number[]> {
  const { name, num_pending: stored } = await manager.consumers.add(stream, {
    ack_policy: AckPolicy.None,
    deliver_policy: DeliverPolicy.All,
    headers_only: true,
    inactive_threshold: nanos(ABANDONED_SEARCH_MS),
  });
  const search = await manager.jetstream().consumers.get(stream, name);
  const found: number[] = [];
  for (let left = stored, seen = 0; left > 0;) {
    const wanted = { max_messages: Math.min(left, HEADERS_AT_ONCE), expires: NATS_TIMEOUT_MS };
    const seenBefore = seen;
    for await (const message of await search.fetch(wanted)) {
      if (message.info.deliverySequence !== ++seen)
        throw new Error('The search of the stream lost a message');
      if (ids.has(eventIdOf(message))) found.push(message.seq);
      left = Math.min(left - 1, message.info.pending);
    }
    if (seen === seenBefore) throw new Error('The search of the stream stalled');
  }
  await search.delete();
  return found;
}

/** Takes rewritten events out of the stream, and leaves their new form to the relay. No other event is touched. */
export function startWithdrawing(source: EventSource, database: Database, bus: Bus, log: Log): Poller {
  /** The rows stay locked, or another replica could take the new form out too. */
  async function withdraw(sql: Sql): Promise<boolean> {
    const ids = await values<string>(
      sql,
      `UPDATE outbox SET published_to = NULL WHERE position = ANY (ARRAY(
         SELECT position FROM outbox WHERE ${WITHDRAW} LIMIT $1 FOR UPDATE SKIP LOCKED))
       RETURNING envelope ->> 'id'`,
      [EVENTS_AT_ONCE],
    );
    if (ids.length === 0) return false;
    const manager = await bus.manager();
    const stream = bus.stream(source);
    for (const sequence of await sequencesOf(manager, stream, new Set(ids)))
      await manager.streams.deleteMessage(stream, sequence);
    return true;
  }

  return startPoller({ name: 'Withdrawing rewritten events', everyMs: 3000, log }, async () => {
    const isOwed = (await rows(database.manager, `SELECT FROM outbox WHERE ${WITHDRAW} LIMIT 1`)).length > 0;
    return isOwed && bus.isUp() && database.transaction(withdraw);
  });
}

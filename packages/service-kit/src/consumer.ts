import type { Envelope } from '@rigshop/contracts/event';
import { orderIdIn } from '@rigshop/contracts/order-rules';
import { AckPolicy, nanos, type Consumer, type ConsumerMessages, type JsMsg } from 'nats';
import { NATS_TIMEOUT_MS, type Bus } from './bus';
import type { Database } from './database';
import { isOutage } from './errors';
import { applyOnce, type Subscription } from './handlers';
import { errorCode, errorMessage, type Log } from './log';
import { readEvent } from './messages';
import { park } from './parked-events';
import { startPoller } from './poller';
import { traced } from './tracing';

const FETCH_MS = 10_000;
const ACK_WAIT_MS = 15_000;
const OUTAGE_RETRY_MS = 2000;
const RETRY_DELAYS_MS = [500, 2000, 10_000, 30_000, 120_000];

interface ConsumerOptions {
  service: string;
  database: Database;
  bus: Bus;
  log: Log;
  /** Called after each event that was applied. */
  afterCommit?: () => void;
  /** An event that fails once more than there are delays is parked. */
  retryDelaysMs?: number[];
}

export function durableName(service: string, topic: string): string {
  return `${service}_${topic}`;
}

export function startConsumer(
  { source, topic, handlers }: Subscription,
  { service, database, bus, log, afterCommit, retryDelaysMs = RETRY_DELAYS_MS }: ConsumerOptions,
): { stop(): Promise<void> } {
  const durable = durableName(service, topic);
  let consumer: Consumer | null = null;
  let isStopped = false;
  let fetching: ConsumerMessages | undefined;

  /** Null until the source has made its stream. */
  async function findOrCreate(): Promise<Consumer | null> {
    const jetstream = bus.connection().jetstream({ timeout: NATS_TIMEOUT_MS });
    return jetstream.consumers.get(bus.stream(source), durable).catch(async (error: unknown) => {
      if (errorCode(error) !== '404') throw error;
      if (errorMessage(error) === 'stream not found') return null;
      const manager = await jetstream.jetstreamManager(false);
      await manager.consumers.add(bus.stream(source), {
        durable_name: durable,
        filter_subject: bus.subject(source, `${topic}.>`),
        ack_policy: AckPolicy.Explicit,
        ack_wait: nanos(ACK_WAIT_MS),
      });
      return jetstream.consumers.get(bus.stream(source), durable);
    });
  }

  async function retryOrPark(message: JsMsg, envelope: Envelope, err: unknown): Promise<void> {
    // An outage is no fault of the event's, so it is waited out however long it lasts.
    const delay = isOutage(err) ? OUTAGE_RETRY_MS : retryDelaysMs[message.info.deliveryCount - 1];
    log.warn({ err, eventId: envelope.id, type: envelope.type, parked: !delay }, 'An event failed');
    if (delay) return message.nak(delay);
    await park(database.manager, envelope, errorMessage(err));
    message.ack();
  }

  async function receive(message: JsMsg): Promise<void> {
    const envelope = await readEvent(bus, source, message);
    if (!envelope)
      log.error({ subject: message.subject, sequence: message.seq }, 'Skipped an unreadable message');
    const handler = handlers.find(({ type }) => type === envelope?.type);
    // The migration that raised an event's version has also sent it again in the new one.
    if (!envelope || !handler || envelope.version < handler.version) return message.ack();
    try {
      await traced(
        {
          name: envelope.type,
          kind: 'consumer',
          parent: envelope.traceparent,
          orderId: orderIdIn(envelope.data),
        },
        () => database.transaction((sql) => applyOnce(sql, handler, envelope)),
      );
    } catch (error) {
      return retryOrPark(message, envelope, error);
    }
    message.ack();
    afterCommit?.();
  }

  const poller = startPoller(
    { name: `Consuming ${source} ${topic} events`, everyMs: 1500, log },
    async () => {
      // Only a consumer that just delivered is known to exist: NATS may have come back without its data.
      const current = bus.isUp() ? (consumer ?? (await findOrCreate())) : null;
      consumer = null;
      if (!current) return false;
      const messages = await current.fetch({ max_messages: 20, expires: FETCH_MS });
      fetching = messages;
      if (isStopped) messages.stop();
      // A server that dies in the middle of a fetch never ends it.
      const watchdog = setTimeout(() => messages.stop(), FETCH_MS * 1.5);
      try {
        for await (const message of messages) {
          await receive(message);
          consumer = current;
        }
      } finally {
        clearTimeout(watchdog);
      }
      return true;
    },
  );

  const stopListening = bus.onLoss(() => fetching?.stop());

  return {
    stop() {
      isStopped = true;
      stopListening();
      const stopped = poller.stop();
      fetching?.stop();
      return stopped;
    },
  };
}

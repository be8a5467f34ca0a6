import type { EventSource } from '@rigshop/contracts/event';
import { connect, Events, type JetStreamManager, type NatsConnection } from 'nats';
import type { Log } from './log';
import { startPoller } from './poller';

export const RETENTION_DAYS = 30;
export const NATS_TIMEOUT_MS = 3000;

export interface Bus {
  isUp(): boolean;
  /** Whether it takes events, too. */
  stores(): Promise<boolean>;
  /** Throws while NATS is down. */
  connection(): NatsConnection;
  manager(): Promise<JetStreamManager>;
  stream(source: EventSource): string;
  subject(source: EventSource, type: string): string;
  /** Tells every replica of an event as it passes. Nothing is stored or repeated, so it is only a hint. */
  onHint(source: EventSource, type: string, listener: () => void): void;
  /** Calls the listener whenever the connection is lost. Answers with the way to stop that. */
  onLoss(listener: () => void): () => void;
  close(): Promise<void>;
}

export function streamName(namespace: string, source: EventSource): string {
  return `${namespace}_${source}`;
}

/** Once connected, it never gives up: by default the client would, and the process would live on deaf. */
export function connectToNats(url: string): Promise<NatsConnection> {
  const { protocol, host, username, password } = new URL(url);
  const [user, pass] = [decodeURIComponent(username), decodeURIComponent(password)];
  return connect({
    servers: host,
    ...(pass ? { user, pass } : user && { token: user }),
    ...(protocol === 'tls:' && { tls: {} }),
    timeout: NATS_TIMEOUT_MS,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 500,
    pingInterval: 10_000,
  });
}

/** After a full disk NATS stays connected, and its own health check passes, while JetStream hangs. */
export function jetStreamAnswers(connection: NatsConnection): Promise<boolean> {
  return connection.jetstreamManager({ timeout: NATS_TIMEOUT_MS }).then(
    () => true,
    () => false,
  );
}

/** Returns at once, and keeps trying for as long as NATS is away. */
export function openBus({ NATS_URL, NAMESPACE }: { NATS_URL: string; NAMESPACE: string }, log: Log): Bus {
  const hints = new Map<string, () => void>();
  const lossListeners = new Set<() => void>();
  let current: NatsConnection | null = null;
  let up = false;

  async function followStatus(opened: NatsConnection): Promise<void> {
    for await (const { type } of opened.status()) {
      if (type !== Events.Disconnect && type !== Events.Reconnect) continue;
      up = type === Events.Reconnect;
      if (!up) for (const listener of lossListeners) listener();
      log.warn(up ? 'NATS is back' : 'Lost NATS; events wait in the outbox');
    }
  }

  const connector = startPoller({ name: 'Connecting to NATS', everyMs: 500, log }, async () => {
    if (current && !current.isClosed()) return;
    up = false;
    current = await connectToNats(NATS_URL);
    up = true;
    for (const [subject, callback] of hints) current.subscribe(subject, { callback });
    void followStatus(current);
  });

  function connection(): NatsConnection {
    if (!current || !up) throw new Error('NATS is not connected');
    return current;
  }

  const subject: Bus['subject'] = (source, type) => `${NAMESPACE}.${source}.${type}`;
  return {
    isUp: () => up,
    stores: async () => up && current !== null && jetStreamAnswers(current),
    connection,
    manager: () => connection().jetstreamManager({ timeout: NATS_TIMEOUT_MS, checkAPI: false }),
    stream: (source) => streamName(NAMESPACE, source),
    subject,
    onHint(source, type, callback) {
      hints.set(subject(source, type), callback);
      current?.subscribe(subject(source, type), { callback });
    },
    onLoss(listener) {
      lossListeners.add(listener);
      return () => lossListeners.delete(listener);
    },
    async close() {
      await connector.stop();
      await current?.close();
    },
  };
}

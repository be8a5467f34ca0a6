import type { Bus } from './bus';
import { consumerLag } from './consumer-watch';
import { rows, type Database } from './database';
import type { Subscription } from './handlers';
import type { Gauge } from './metrics';

/** A gauge whose statement gives one row, with its figure as `value`. */
function sqlGauge(database: Database, name: string, help: string, statement: string): Gauge {
  const read = async (): Promise<number> =>
    Number((await rows<{ value: unknown }>(database.manager, statement))[0]?.value ?? 0);
  return { name, help, read };
}

/** What tells that a service's events are stuck: on their way out, on their way in, or for good. */
export function eventGauges(
  { service, database, bus }: { service: string; database: Database; bus: Bus },
  subscriptions: Subscription[],
): Gauge[] {
  async function lagOf(subscription: Subscription): Promise<[string, number]> {
    const { count } = await consumerLag(bus, service, subscription);
    return [`${subscription.source}.${subscription.topic}`, count];
  }

  return [
    sqlGauge(
      database,
      'outbox_age_seconds',
      'How long the oldest unpublished event has waited',
      'SELECT extract(epoch FROM now() - min(created_at)) AS value FROM outbox WHERE published_to IS NULL',
    ),
    sqlGauge(
      database,
      'parked_events',
      'Events that kept failing',
      'SELECT count(*) AS value FROM parked_events',
    ),
    {
      name: 'consumer_lag_events',
      help: 'Events in a stream that this service has not applied yet',
      label: 'consumer',
      async read() {
        const lags = await Promise.allSettled(subscriptions.map(lagOf));
        return Object.fromEntries(lags.flatMap((lag) => (lag.status === 'fulfilled' ? [lag.value] : [])));
      },
    },
    { name: 'nats_up', help: 'Whether NATS takes its events', read: async () => Number(await bus.stores()) },
  ];
}

import type { Bus } from './bus';
import { consumerLag } from './consumer-watch';
import { values, type Database } from './database';
import type { Subscription } from './handlers';
import type { Gauge } from './metrics';

/** What tells that a service's events are stuck: on their way out, on their way in, or for good. */
export function eventGauges(
  { service, database, bus }: { service: string; database: Database; bus: Bus },
  subscriptions: Subscription[],
): Gauge[] {
  const figure = (statement: string) => async (): Promise<number> =>
    Number((await values(database.manager, statement))[0]);

  async function lagOf(subscription: Subscription): Promise<[string, number]> {
    const { count } = await consumerLag(bus, service, subscription);
    return [`${subscription.source}.${subscription.topic}`, count];
  }

  return [
    {
      name: 'outbox_age_seconds',
      help: 'How long the oldest unpublished event has waited',
      read: figure(
        'SELECT extract(epoch FROM now() - min(created_at)) FROM outbox WHERE published_to IS NULL',
      ),
    },
    {
      name: 'parked_events',
      help: 'Events that kept failing',
      read: figure('SELECT count(*) FROM parked_events'),
    },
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

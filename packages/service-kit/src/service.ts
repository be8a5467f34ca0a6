import type { EventSource } from '@rigshop/contracts/event';
import { overdueWorkRoutes } from '@rigshop/contracts/gateway';
import { openBus, RETENTION_DAYS, type Bus } from './bus';
import type { StatefulConfig } from './config';
import { startConsumer } from './consumer';
import { watchConsumers } from './consumer-watch';
import { answers, openDatabase, rows, withIsoTimes, type Database, type Schema } from './database';
import { eventGauges } from './event-gauges';
import type { Subscription } from './handlers';
import { identifyByHeaders } from './identity';
import type { Log } from './log';
import { audit, startRelay } from './outbox';
import { OVERDUE_WORK, type Overdue } from './overdue-work';
import { serveParkedEvents } from './parked-events';
import { startPoller } from './poller';
import { serveProbes, type Checks } from './probes';
import { serve } from './serve';
import { createServer, type Server } from './server';
import { startWithdrawing } from './withdrawn-events';

interface Stoppable {
  stop(): Promise<void>;
}

export interface Service {
  server: Server;
  database: Database;
  bus: Bus;
  log: Log;
  /** Keeps background work going until the service stops, and ends it before the database closes. */
  keep<T extends Stoppable>(work: T): T;
  /** Starts the service's consumers and its probes. Called once, when everything else is in place. */
  start(parts: { subscriptions: Subscription[]; checks?: Checks; afterEvent?: () => void }): Server;
}

/** Handled ids outlive every copy of their event, or a late repeat would be applied twice. */
export async function forgetOldEvents(database: Database): Promise<void> {
  await database.query(`
    DELETE FROM outbox WHERE published_to IS NOT NULL AND created_at < now() - interval '${RETENTION_DAYS} days';
    DELETE FROM handled_events WHERE handled_at < now() - interval '${RETENTION_DAYS * 3} days'`);
}

/** The one call that gives a service its server, its migrated database and its outbox relay. */
export async function createService(
  name: EventSource,
  { config, log, schema }: { config: StatefulConfig; log: Log; schema: Schema },
): Promise<Service> {
  const database = await openDatabase(config.DATABASE_URL, schema, log);
  const bus = openBus(config, log);
  const server = createServer({ log, identify: identifyByHeaders(config) });
  const background: Stoppable[] = [];
  const keep: Service['keep'] = (work) => {
    background.push(work);
    return work;
  };

  const relay = keep(startRelay(name, database, bus, log));
  keep(startWithdrawing(name, database, bus, log));
  keep(
    startPoller({ name: 'Forgetting old events', everyMs: 3_600_000, log }, () => forgetOldEvents(database)),
  );
  server.addHook('onResponse', (request, _reply, done) => {
    if (request.method !== 'GET' && !request.url.startsWith('/internal/')) relay.wake();
    done();
  });
  server.addHook('onClose', async () => {
    await Promise.all(background.map((work) => work.stop()));
    await bus.close();
    await database.destroy();
  });

  const start: Service['start'] = ({ subscriptions, checks, afterEvent = () => relay.wake() }) => {
    for (const subscription of subscriptions) {
      keep(startConsumer(subscription, { service: name, database, bus, log, afterCommit: afterEvent }));
    }
    const handlers = subscriptions.flatMap((subscription) => subscription.handlers);
    serveParkedEvents(server, database, handlers, audit);
    server.gauges.push(...eventGauges({ service: name, database, bus }, subscriptions));

    const consumers = watchConsumers(bus, name, subscriptions);
    keep(
      startPoller({ name: 'Watching consumers', everyMs: 30_000, log }, async () => {
        await consumers.look(new Date());
      }),
    );
    const overdue = async (): Promise<Overdue[]> => [
      ...(await rows<Overdue>(database.manager, OVERDUE_WORK)),
      ...consumers.stalled(new Date()),
    ];
    serve(server, overdueWorkRoutes.read, async () => (await overdue()).map(withIsoTimes));
    // A database that does not answer is named by its own check.
    const events = async (): Promise<boolean> =>
      (await overdue().catch(() => [])).every(({ kind }) => kind !== 'events');
    serveProbes(
      server,
      { postgresql: () => answers(database) },
      { nats: () => bus.stores(), events, ...checks },
    );
    return server;
  };
  return { server, database, bus, log, keep, start };
}

import { event } from '@rigshop/contracts/event';
import { createTestDatabase } from '@rigshop/infra/testing/test-database';
import { eventually } from '@rigshop/infra/testing/eventually';
import { testServerUrls } from '@rigshop/infra/testing/test-servers';
import { randomNamespace } from '@rigshop/infra/testing/test-shop';
import { randomUUID } from 'node:crypto';
import type { QueryRunner } from 'typeorm';
import { z } from 'zod';
import { openBus } from './bus';
import { startConsumer } from './consumer';
import { openDatabase, rows, type Database } from './database';
import { unavailable } from './errors';
import { EVENT_TABLES_V1 } from './event-tables';
import { on } from './handlers';
import { createLog } from './log';
import { publish, startRelay } from './outbox';

class Tables1798156800000 {
  up = (runner: QueryRunner) => runner.query(`${EVENT_TABLES_V1} CREATE TABLE effects (name text)`);
  down = () => Promise.resolve();
}

const log = createLog('test', 'silent');
const happened = event('thing.happened', z.object({ name: z.string() }));
const bus = openBus({ ...testServerUrls(), NAMESPACE: randomNamespace() }, log);
const failures = new Map<string, Error[]>();
const delays = new Map<string, () => Promise<unknown>>();
let database: Database;
let running: { stop(): Promise<void> }[];

const handler = on(happened, async (sql, { name }) => {
  await sql.query('INSERT INTO effects VALUES ($1)', [name]);
  await delays.get(name)?.();
  const failure = failures.get(name)?.shift();
  if (failure) throw failure;
});

const effects = (name: string) => rows(database.manager, 'SELECT name FROM effects WHERE name = $1', [name]);

async function announce(name: string) {
  await publish(database.manager, happened, { name });
  await eventually(async () => expect(await effects(name)).not.toEqual([]));
}

async function settled() {
  const { consumers } = await bus.connection().jetstreamManager();
  await eventually(async () => {
    expect(await consumers.info(bus.stream('orders'), 'test_thing')).toMatchObject({
      num_pending: 0,
      num_ack_pending: 0,
    });
  });
}

beforeAll(async () => {
  const schema = { entities: [], migrations: [Tables1798156800000] };
  const url = await createTestDatabase();
  // Two replicas migrate at once.
  const [first, second] = await Promise.all([openDatabase(url, schema, log), openDatabase(url, schema, log)]);
  await second.destroy();
  database = first;
  const consume = () =>
    startConsumer(
      { source: 'orders', topic: 'thing', handlers: [handler] },
      { service: 'test', database, bus, log, retryDelaysMs: [20, 20] },
    );
  running = [
    startRelay('orders', database, bus, log),
    startRelay('orders', database, bus, log),
    consume(),
    consume(),
  ];
  await announce('ready');
});

afterAll(async () => {
  await Promise.all(running.map((work) => work.stop()));
  await bus.close();
  await database.destroy();
});

test('an event is published only when its transaction commits', async () => {
  const undone = database.transaction(async (sql) => {
    await publish(sql, happened, { name: 'undone' });
    throw new Error('Undo');
  });
  await expect(undone).rejects.toThrow('Undo');
  await announce('committed');
  await settled();
  expect(await effects('undone')).toEqual([]);
});

test('repeats, unknown types, unknown fields and unreadable messages make one effect', async () => {
  const envelope = {
    id: randomUUID(),
    type: happened.type,
    version: 2,
    occurredAt: new Date(),
    data: { name: 'repeated', later: 1 },
  };
  const unknown = { ...envelope, id: randomUUID(), type: 'thing.unheard_of' };
  for (const message of [
    '{broken',
    ...[unknown, envelope, envelope, envelope].map((each) => JSON.stringify(each)),
  ]) {
    await bus.connection().jetstream().publish(bus.subject('orders', happened.type), message);
  }
  await settled();
  expect(await effects('repeated')).toHaveLength(1);
});

test('a failed attempt is rolled back and tried again, and an outage is waited out past the last retry', async () => {
  failures.set('flaky', [new Error('Once'), new Error('Twice'), unavailable('Another service')]);
  await announce('flaky');
  await settled();
  expect(await effects('flaky')).toHaveLength(1);
});

test('an event that keeps failing is parked, and holds up no other', async () => {
  failures.set('poison', Array<Error>(3).fill(new Error('Always')));
  await publish(database.manager, happened, { name: 'poison' });
  await announce('after the poison');
  await settled();
  expect(await rows(database.manager, 'SELECT error FROM parked_events')).toEqual([{ error: 'Always' }]);
  expect(await effects('poison')).toEqual([]);
});

test('the server waits 15 seconds for an answer, and a handler that is slower still has one effect', async () => {
  const { consumers } = await bus.connection().jetstreamManager();
  const info = () => consumers.info(bus.stream('orders'), 'test_thing');
  const { config, delivered } = await info();
  expect(config.ack_wait).toBe(15_000_000_000);

  await consumers.update(bus.stream('orders'), 'test_thing', { ack_wait: 200_000_000 });
  delays.set('slow', () =>
    eventually(async () =>
      expect((await info()).delivered.consumer_seq).toBeGreaterThan(delivered.consumer_seq + 2),
    ),
  );
  await announce('slow');
  await consumers.update(bus.stream('orders'), 'test_thing', { ack_wait: config.ack_wait });
  await settled();
  expect(await effects('slow')).toHaveLength(1);
});

test('a stream that is lost is made again and refilled, with no second effect', async () => {
  await announce('before the loss');
  const { streams } = await bus.connection().jetstreamManager();
  await streams.delete(bus.stream('orders'));
  await announce('after the loss');

  const kept = await rows(database.manager, 'SELECT FROM outbox');
  await eventually(async () =>
    expect((await streams.info(bus.stream('orders'))).state.messages).toBe(kept.length),
  );
  await settled();
  expect(await effects('before the loss')).toHaveLength(1);
});

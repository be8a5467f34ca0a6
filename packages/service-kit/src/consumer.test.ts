import { event } from '@rigshop/contracts/event';
import { createTestDatabase, randomNamespace } from '@rigshop/infra/testing/test-database';
import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { testServerUrls } from '@rigshop/infra/testing/test-servers';
import { randomBytes, randomUUID } from 'node:crypto';
import type { QueryRunner } from 'typeorm';
import { z } from 'zod';
import { openBus } from './bus';
import { startConsumer } from './consumer';
import { watchConsumers } from './consumer-watch';
import { openDatabase, rows, type Database } from './database';
import { unavailable } from './errors';
import { EVENT_TABLES_V1 } from './event-tables';
import { on } from './handlers';
import { createLog } from './log';
import { publish, startRelay } from './outbox';
import { startWithdrawing, WITHDRAW } from './withdrawn-events';

class Tables1798156800000 {
  up = (runner: QueryRunner) =>
    runner.query(`${EVENT_TABLES_V1} CREATE TABLE effects (name text);
      CREATE TABLE limit_while_migrating AS SELECT current_setting('statement_timeout') AS was`);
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

test('an event several times larger than a NATS message arrives whole, and so do those behind it', async () => {
  const names = [1, 2].map(() => `ș${randomBytes(1_500_000).toString('hex')}`);
  for (const name of names) await publish(database.manager, happened, { name });
  await announce('after the large ones');
  await settled();
  for (const name of names) expect(await effects(name)).toHaveLength(1);
});

test('an event that NATS will not take stays owed, and holds up no other', async () => {
  await publish(database.manager, { ...happened, type: 'thing..malformed' }, { name: 'refused' });
  await announce('after the refused one');
  const owed = "DELETE FROM outbox WHERE published_to IS NULL RETURNING envelope ->> 'type' AS type";
  await eventually(async () =>
    expect(await rows(database.manager, owed)).toEqual([{ type: 'thing..malformed' }]),
  );
});

test('a consumer that gets no further for over ten minutes counts as stalled, until it does', async () => {
  const watch = watchConsumers(bus, 'test', [{ source: 'orders', topic: 'thing', handlers: [] }]);
  const after = (minutes: number) => new Date(minutes * 60_000);
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const held = jest.fn(() => released);
  delays.set('held', held);
  await publish(database.manager, happened, { name: 'held' });
  await eventually(() => expect(held).toHaveBeenCalled());

  for (const minutes of [0, 9]) await watch.look(after(minutes));
  expect(watch.stalled(after(9))).toEqual([]);
  expect(watch.stalled(after(11))).toMatchObject([{ kind: 'events', count: 1, since: after(0) }]);
  release();
  await settled();
  await watch.look(after(12));
  expect(watch.stalled(after(12))).toEqual([]);
});

test('a migration has no time limit, and a statement afterwards has one', async () => {
  const limit = "SELECT current_setting('statement_timeout') AS now, * FROM limit_while_migrating";
  expect(await rows(database.manager, limit)).toEqual([{ now: '20s', was: '0' }]);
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
  const subject = bus.subject('orders', happened.type);
  await eventually(async () => {
    const { state } = await streams.info(bus.stream('orders'), { subjects_filter: subject });
    expect(state.subjects).toEqual({ [subject]: kept.length });
  });
  await settled();
  expect(await effects('before the loss')).toHaveLength(1);
});

test('a rewritten event, small or in parts, is replaced in its stream, and no other is sent again', async () => {
  const withdrawing = startWithdrawing('orders', database, bus, log);
  running.push(withdrawing);
  const { streams } = await bus.connection().jetstreamManager();
  async function storedSince(first: number) {
    const { last_seq: last } = (await streams.info(bus.stream('orders'))).state;
    const read = (seq: number) =>
      streams.getMessage(bus.stream('orders'), { seq }).then(
        (message) => [{ seq, text: message.string() }],
        () => [],
      );
    return (
      await Promise.all(Array.from({ length: last - first + 1 }, (_none, at) => read(first + at)))
    ).flat();
  }
  // More than the search reads at once.
  await atOnce(2500, () =>
    bus.connection().jetstream({ timeout: 60_000 }).publish(bus.subject('orders', 'other.thing')),
  );
  const before = await streams.info(bus.stream('orders'));
  for (const name of ['Zamfira', `${' '.repeat(600_000)}Zamfira`, 'bystander']) await announce(name);
  const bystander = (await storedSince(before.state.last_seq + 1)).at(-1);

  await database.query(
    `UPDATE outbox SET envelope = replace(envelope::text, 'Zamfira', '???????')::jsonb, ${WITHDRAW}
     WHERE envelope::text LIKE '%Zamfira%'`,
  );
  withdrawing.wake();
  await eventually(async () => {
    const stored = await storedSince(before.state.last_seq + 1);
    const holding = (word: string) => stored.filter(({ text }) => text.includes(word));
    expect([holding('Zamfira').length, holding('???????').length]).toEqual([0, 2]);
    expect(holding('bystander')).toEqual([bystander]);
  });
  expect((await streams.info(bus.stream('orders'))).created).toBe(before.created);
  await settled();
  expect(await effects('???????')).toEqual([]);
});

test('an event that is sent again is kept as long as its new message, and one past its time is not sent', async () => {
  for (const [name, days] of Object.entries({ aged: 29, expired: 31 })) {
    await announce(name);
    await database.query(
      `UPDATE outbox SET created_at = $2::timestamptz, envelope = envelope || jsonb_build_object('occurredAt', $3::text)
       WHERE envelope #>> '{data,name}' = $1`,
      [name, ...Array<string>(2).fill(new Date(Date.now() - days * 86_400_000).toISOString())],
    );
  }
  await (await bus.connection().jetstreamManager()).streams.delete(bus.stream('orders'));
  await announce('after the second loss');
  const kept = `SELECT envelope #>> '{data,name}' AS name, created_at > now() - interval '1 day' AS renewed
    FROM outbox WHERE envelope #>> '{data,name}' IN ('aged', 'expired')`;
  expect(await rows(database.manager, kept)).toEqual([{ name: 'aged', renewed: true }]);
});

import { orderEvents } from '@rigshop/contracts/orders';
import { eventually } from '@rigshop/infra/testing/eventually';
import { releasedDatabase } from '@rigshop/infra/testing/released-shop';
import { openDatabase, type Database } from '@rigshop/service-kit/database';
import { createLog } from '@rigshop/service-kit/log';
import path from 'node:path';
import pg from 'pg';
import { toSnapshot } from '../../lifecycle/snapshots';
import { toListing } from '../../search/to-listing';
import { readOrders } from '../order-store';
import { schema } from '../schema';

const FOLDER = path.join(__dirname, '../../../../e2e/releases/1');

let database: Database;
let old: { id: string; kind: string; is_claim: boolean; serial_keys: string[] }[];
const ids = async (statement: string) => (await database.query(statement)).map(({ id }) => id).toSorted();

/** The first try is cut off at its last statement, as by a power cut. */
beforeAll(async () => {
  const url = await releasedDatabase(FOLDER, 'orders');
  const migrate = () => openDatabase(url, schema, createLog('test', 'silent'));
  const client = new pg.Client(url);
  await client.connect();
  const read =
    "SELECT id, kind, job ->> 'claim' IS NOT NULL AS is_claim, serial_keys FROM orders ORDER BY id";
  await client.query('UPDATE outbox SET created_at = now()');
  await client.query('BEGIN; SELECT FROM outbox FOR UPDATE');
  const cutOff = migrate().then(
    () => 'finished',
    () => 'cut off',
  );
  await eventually(async () => {
    const { rowCount } = await client.query(
      'SELECT pg_terminate_backend(pid) FROM pg_locks WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid)) AND NOT granted',
    );
    if (rowCount === 0) throw new Error('The migration has not reached the outbox');
  });
  await client.query('ROLLBACK');
  if ((await cutOff) !== 'cut off') throw new Error('The migration was not interrupted');
  old = (await client.query(read)).rows;
  await client.end();
  database = await migrate();
});
afterAll(() => database.destroy());

test('every service order is a job, and only a free claim has no order', async () => {
  const those = (test: (order: (typeof old)[number]) => boolean) => old.filter(test).map(({ id }) => id);
  expect(those(({ is_claim }) => is_claim)).toHaveLength(5);
  expect(await ids('SELECT id FROM jobs')).toEqual(those(({ kind }) => kind === 'service'));
  expect(await ids('SELECT id FROM orders')).toEqual(those(({ is_claim }) => !is_claim));
  expect(
    await ids("SELECT id FROM orders JOIN jobs USING (id) WHERE details ->> 'deliveryMethod' IS NOT NULL"),
  ).toEqual([]);
});

test('each serial is still found', async () => {
  const orders = await readOrders(
    database.manager,
    old.map(({ id }) => id),
  );
  const stored = await database.query('SELECT serial_keys FROM order_listings ORDER BY id');
  const expected = old.map(({ serial_keys }) => new Set(serial_keys));
  expect(stored.map(({ serial_keys }) => new Set(serial_keys))).toEqual(expected);
  expect(orders.map((order) => new Set(toListing(order).serialKeys))).toEqual(expected);
});

test('every order event is in its second version, waits to be sent again, and the newest agrees with the tables', async () => {
  const events = await database.query(
    "SELECT envelope, published_to FROM outbox WHERE envelope ->> 'type' LIKE 'order.%' ORDER BY position",
  );
  const newest = new Map();
  for (const { envelope, published_to } of events) {
    expect([envelope.version, published_to]).toEqual([2, null]);
    expect(orderEvents.updated.data.parse(envelope.data)).toEqual(envelope.data);
    newest.set(envelope.data.order.id, envelope.data.order);
  }
  expect(newest.size).toBe(old.length);

  // The release's events did not carry a line's booking. A free claim's line has no VAT to state.
  const parts = ({ revision, details, lines, total, shipments, job, repairs, leftAt, handedOverAt }) => ({
    header: { revision, details, total, shipments, job, repairs, leftAt, handedOverAt },
    lines: lines.map((line) => ({ ...line, bookingId: null, vatRate: job?.claim ? null : line.vatRate })),
  });
  const orders = await readOrders(database.manager, [...newest.keys()]);
  expect(orders.map(toSnapshot).map(parts)).toEqual([...newest.values()].map(parts));
});

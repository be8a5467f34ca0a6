import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { atOnce } from '@rigshop/infra/testing/eventually';
import { sampleOrder, sampleSettings } from '@rigshop/infra/testing/samples';
import { createTestDatabase } from '@rigshop/infra/testing/test-database';
import { openDatabase, type Database, type Sql } from '@rigshop/service-kit/database';
import { createLog } from '@rigshop/service-kit/log';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { Documents, Mails, schema } from '../db/schema';
import { settleOrder } from '../on-order-event';

let database: Database;
beforeEach(
  async () =>
    (database = await openDatabase(await createTestDatabase(), schema, createLog('test', 'silent'))),
);
afterEach(() => database.destroy());

const paid = (id: number) =>
  sampleOrder(String(id), { revision: 2, paymentState: 'paid', wasPaid: true, amountPaid: 121_000 });
const settle = (sql: Sql, order: OrderSnapshot, settings = sampleSettings) =>
  settleOrder(sql, order, () => Promise.resolve(settings), new Date());
const hear = (order: OrderSnapshot) => database.transaction((sql) => settle(sql, order));
const invoices = () => database.manager.find(Documents, { order: { number: 'ASC' } });

test('50 invoices issued at once are numbered 1 to 50, and the database rejects a duplicate', async () => {
  await atOnce(50, (index) => hear(paid(index)));
  const issued = await invoices();
  expect(issued.map(({ number }) => number)).toEqual(Array.from({ length: 50 }, (_item, index) => index + 1));
  expect(issued.at(-1)?.content.number).toBe('TEST-000050');
  await expect(
    database.manager.insert(Documents, { ...issued[0], id: randomUUID(), cause: 'other' }),
  ).rejects.toThrow('documents_series_number_key');
});

test('one order issued many times at once gets one invoice, and leaves no gap', async () => {
  await atOnce(10, () => hear(paid(1)));
  await hear(paid(2));
  expect(await invoices()).toMatchObject([
    { orderId: '1', number: 1 },
    { orderId: '2', number: 2 },
  ]);
});

test('a crash after taking a number leaves no gap', async () => {
  const crash = database.transaction(async (sql) => {
    await settle(sql, paid(1));
    expect(await sql.findOneBy(Documents, { orderId: '1' })).toMatchObject({ number: 1 });
    await sql.query('SELECT pg_terminate_backend(pg_backend_pid())');
  });
  await expect(crash).rejects.toThrow('terminating connection');
  await hear(paid(2));
  await hear(paid(1));
  expect(await invoices()).toMatchObject([
    { orderId: '2', number: 1 },
    { orderId: '1', number: 2 },
  ]);
});

test('events in any order, each repeated, owe the same invoice and mails', async () => {
  const history = (id: number) => [
    sampleOrder(String(id)),
    paid(id),
    { ...paid(id), revision: 3, fulfilmentState: 'shipped' as const },
  ];
  const orderings = fc.sample(fc.shuffledSubarray([0, 0, 1, 1, 2, 2], { minLength: 6 }), 10);
  for (const [id, ordering] of orderings.entries()) {
    for (const order of ordering.flatMap((revision) => history(id)[revision] ?? [])) await hear(order);
    const mails = await database.manager.findBy(Mails, { orderId: String(id) });
    expect(mails.map(({ kind }) => kind).toSorted()).toEqual([
      'invoice',
      'paid',
      'placed',
      'shipped',
      'shop_order_placed',
    ]);
  }
  expect(await invoices()).toHaveLength(orderings.length);
});

test('an order that was paid and then cancelled is invoiced whichever event comes first', async () => {
  const history = (id: number) => [
    paid(id),
    { ...paid(id), revision: 3, fulfilmentState: 'cancelled' as const },
  ];
  for (const order of [...history(1), ...history(2).toReversed()]) await hear(order);
  expect(await invoices()).toMatchObject([{ orderId: '1' }, { orderId: '2' }]);
});

test('no number is spent on an unpaid or cancelled order, or while the seller is unknown', async () => {
  await hear(sampleOrder('1'));
  await hear({ ...paid(2), wasPaid: false, fulfilmentState: 'cancelled' });
  const noSeller = { ...sampleSettings, company: { ...sampleSettings.company, cui: '' } };
  await database.transaction((sql) => settle(sql, paid(3), noSeller));
  expect(await invoices()).toEqual([]);
});

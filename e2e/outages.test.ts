import { eventually } from '@rigshop/infra/testing/eventually';
import { rigshop, SERVERS } from '@rigshop/infra/testing/launch';
import type { Purchase } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { rmSync } from 'node:fs';
import path from 'node:path';

let shop: TestShop;
let product: number;
const orders: Purchase[] = [];

beforeAll(async () => {
  shop = await openTestShop(
    undefined,
    { POSTGRES_URL: '', NATS_URL: '', REDIS_URL: '' },
    { processes: SERVERS },
  );
  product = await shop.addProduct();
});
afterAll(() => shop.close());

async function sell() {
  const order = await shop.buy(product);
  await shop.pay(order);
  orders.push(order);
  return order;
}

const healthNames = (...parts: string[]) =>
  eventually(async () => {
    const { status, body } = await shop.guest().get('/api/health');
    expect([status, Object.keys(body.fields ?? {}).toSorted()]).toEqual([
      parts.length > 0 ? 503 : 200,
      parts,
    ]);
  });

/** The private Redis saves nothing, so it always comes back empty. */
const wipeNats = () => rmSync(path.join(shop.config.DATA_DIR, 'nats'), { recursive: true });

/** Of every order so far, not only the newest: a wiped stream is refilled with the old events too. */
async function expectEachInvoicedAndMailedOnce() {
  await healthNames();
  await eventually(async () => {
    const [newest] = await shop.query<{ id: string }>(
      'svc-orders',
      `SELECT envelope ->> 'id' AS id FROM outbox WHERE envelope ->> 'type' = 'order.paid' ORDER BY position DESC`,
    );
    expect(
      await shop.query('svc-documents', 'SELECT FROM handled_events WHERE id = $1', [newest?.id]),
    ).toHaveLength(1);
    for (const { id } of orders) {
      const subjects = (await shop.mailsAbout(id)).map(
        ({ subject, attachments }) => `${subject.replace(/\d/g, '')} ${attachments.length}`,
      );
      expect(subjects.toSorted()).toEqual([
        'Am primit comanda ta # 0',
        'Am primit plata pentru comanda # 0',
        'Comandă nouă # 0',
        'Factura DEMO- pentru comanda # 1',
      ]);
    }
    expect(await shop.query('svc-documents', `SELECT FROM mails WHERE state <> 'sent'`)).toEqual([]);
  });
  const invoices = await shop.query<{ number: number; order_id: string }>(
    'svc-documents',
    'SELECT number, about_id AS order_id FROM documents ORDER BY number',
  );
  expect(invoices.map(({ number }) => number)).toEqual(orders.map((_order, index) => index + 1));
  expect(invoices.map(({ order_id }) => order_id).toSorted()).toEqual(orders.map(({ id }) => id).toSorted());
  expect(await shop.stockOf(product)).toEqual({
    stock: 100 - orders.length,
    reserved: orders.length,
    sold: 0,
  });
}

test.each(['nats', 'redis', 'svc-documents'])(
  'with %s killed checkout works, and all catches up when it returns',
  async (part) => {
    await shop.part(part).stop('SIGKILL');
    await healthNames(part);
    await sell();
    await sell();
    await shop.part(part).start();
    await expectEachInvoicedAndMailedOnce();
  },
);

test('events that were published but not yet consumed survive NATS losing its data', async () => {
  await shop.part('svc-documents').stop();
  const { id } = await sell();
  await eventually(async () => {
    expect((await shop.order(id)).status).toBe('completed');
    expect(await shop.query('svc-orders', 'SELECT FROM outbox WHERE published_to IS NULL')).toEqual([]);
  });
  await shop.part('nats').stop('SIGKILL');
  wipeNats();
  await shop.part('nats').start();
  await shop.part('svc-documents').start();
  await expectEachInvoicedAndMailedOnce();
});

test('jobs that were waiting survive Redis losing its data', async () => {
  // Both tabs stop at their first PDF, so the third waits in Redis.
  const release = await shop.lock('svc-documents', 'SELECT pg_advisory_xact_lock(7)');
  await shop.query(
    'svc-documents',
    `CREATE FUNCTION pause() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(7); RETURN new; END';
     CREATE TRIGGER pause BEFORE UPDATE OF pdf ON documents FOR EACH ROW EXECUTE FUNCTION pause()`,
  );
  for (let sold = 0; sold < 3; sold++) await sell();
  await eventually(async () =>
    expect(await shop.query('svc-documents', 'SELECT FROM documents WHERE due_at > now()')).toHaveLength(3),
  );
  await shop.part('redis').stop('SIGKILL');
  await release();
  await shop.part('redis').start();
  await expectEachInvoicedAndMailedOnce();
});

test('with all three down checkout works, and they may return with nothing', async () => {
  const parts = ['nats', 'redis', 'svc-documents'];
  for (const part of parts) await shop.part(part).stop('SIGKILL');
  await sell();
  await sell();
  wipeNats();
  for (const part of parts.toReversed()) await shop.part(part).start();
  await expectEachInvoicedAndMailedOnce();
});

test('work that has been owed for long is a fault that health, doctor and the owner see, until it is done', async () => {
  const doctor = () =>
    rigshop(['doctor'], { DATA_DIR: shop.config.DATA_DIR, NAMESPACE: shop.config.NAMESPACE });
  const overdue = async (service: string) =>
    (await shop.staff.get(`/api/admin/overdue-work/${service}`).expect(200)).body;
  await shop.part('inbox').stop();
  await sell();
  await eventually(async () =>
    expect(await shop.query('svc-documents', "SELECT FROM mails WHERE state = 'pending'")).toHaveLength(4),
  );
  await shop.part('nats').stop();
  await sell();
  expect([await overdue('orders'), await overdue('documents'), (await doctor()).exitCode]).toEqual([
    [],
    [],
    0,
  ]);

  const age = "SET created_at = created_at - interval '11 minutes'";
  await shop.query('svc-orders', `UPDATE outbox ${age} WHERE published_to IS NULL`);
  await shop.query('svc-documents', `UPDATE mails ${age}, admitted_at = NULL WHERE state = 'pending'`);
  await healthNames('events', 'inbox', 'nats');
  expect([await overdue('orders'), await overdue('documents')]).toMatchObject([
    [{ kind: 'events' }],
    [{ kind: 'mails' }],
  ]);
  expect(await doctor()).toEqual({
    exitCode: 1,
    output: expect.stringMatching(/In orders, since .* events wait[^]*In documents, since .* mails wait/),
  });

  for (const part of ['inbox', 'nats']) await shop.part(part).start();
  await expectEachInvoicedAndMailedOnce();
  expect([await overdue('orders'), await overdue('documents'), (await doctor()).exitCode]).toEqual([
    [],
    [],
    0,
  ]);
});

test('without PostgreSQL an order is a 503, and the shop sells again when it returns', async () => {
  await shop.part('postgres').stop();
  await healthNames('postgresql');
  await expect(shop.buy(product)).rejects.toThrow('got 503');
  await shop.part('postgres').start();
  await healthNames();
  await sell();
  await expectEachInvoicedAndMailedOnce();
});

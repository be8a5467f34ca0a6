import { eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { Redis } from 'ioredis';

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(
    ['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents'],
    {
      REDIS_URL: '',
    },
    { processes: ['svc-documents'] },
  );
  product = await shop.addProduct();
});
afterAll(() => shop.close());

const REPLICA = 'svc-documents-replica';
const query = (statement: string, ...parameters: unknown[]) =>
  shop.query('svc-documents', statement, parameters);

async function sell() {
  const order = await shop.buy(product);
  await shop.pay(order);
  return order.id;
}

async function expectInvoicedAndMailedOnce(id: string) {
  await eventually(async () => {
    expect(await query(`SELECT FROM mails WHERE about_id = $1 AND state = 'sent'`, id)).toHaveLength(4);
  });
  expect((await shop.mailsAbout(id)).flatMap(({ attachments }) => attachments)).toEqual([
    `Invoice-${id}.pdf`,
  ]);
  expect(await query('SELECT FROM documents WHERE about_id = $1', id)).toHaveLength(1);
}

test('workers in a process of their own do what the API queued, even after Redis is wiped', async () => {
  await shop.part('svc-documents').stop();
  await shop.replicate('svc-documents', { DOCUMENTS_ROLE: 'api' });
  const id = await sell();
  const redis = new Redis(shop.wiring().REDIS_URL);
  const waiting = (queue: string) => redis.llen(`${shop.config.NAMESPACE}:${queue}:wait`);
  await eventually(async () => expect([await waiting('documents'), await waiting('mails')]).toEqual([1, 3]));
  await shop.part(REPLICA).stop();
  await redis.flushall();
  redis.disconnect();

  const workers = await shop.replicate('svc-documents', { DOCUMENTS_ROLE: 'workers' });
  await expectInvoicedAndMailedOnce(id);
  expect((await fetch(`${workers}/api/admin/invoices`)).status).toBe(404);
  await shop.part(REPLICA).stop();
  await shop.part('svc-documents').start();
});

test('a worker that is killed between printing and finishing leaves one invoice and one mail', async () => {
  const release = await shop.lock('svc-documents', 'SELECT pg_advisory_xact_lock(7)');
  await query(
    `CREATE FUNCTION pause() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(7); RETURN new; END';
     CREATE TRIGGER pause AFTER UPDATE OF pdf ON documents FOR EACH ROW EXECUTE FUNCTION pause()`,
  );
  const id = await sell();
  await eventually(async () => {
    const paused = `SELECT FROM pg_stat_activity WHERE wait_event = 'advisory' AND datname = current_database()`;
    expect(await query(paused)).toHaveLength(1);
  });
  await shop.part('svc-documents').stop('SIGKILL');
  await release();
  await shop.part('svc-documents').start();
  await expectInvoicedAndMailedOnce(id);
});

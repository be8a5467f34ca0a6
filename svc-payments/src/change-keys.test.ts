import { eventually } from '@rigshop/infra/testing/eventually';
import { reservePorts } from '@rigshop/infra/testing/launch';
import { demoProviders, posOf, testProviders } from '@rigshop/infra/testing/providers';
import { OWNER } from '@rigshop/infra/testing/shop-client';
import { temporaryFolder } from '@rigshop/infra/testing/test-servers';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import supertest from 'supertest';

const SECRET = 'Sandbox-Secret-1';
const KEYS = { paypal: { clientId: 'demo', secret: SECRET }, revolut: { secret: SECRET } };
const AT = '/api/admin/connections/payments';

const folder = temporaryFolder();
let ports: Awaited<ReturnType<typeof reservePorts>>;
/** A second pair of stand-ins is the providers' sandbox: other accounts, at another address. */
let sandboxServer: ReturnType<typeof demoProviders>;
let sandbox: ReturnType<typeof testProviders>;
let shop: TestShop;
let product: number;

beforeAll(async () => {
  ports = await reservePorts();
  const [url, shopUrl] = ['sandbox', 'shop'].map((name) => `http://127.0.0.1:${ports.of(name)}`);
  sandboxServer = demoProviders(folder, ports.of('sandbox'), {
    secret: SECRET,
    publicUrl: url,
    localUrl: shopUrl,
  });
  sandbox = testProviders(sandboxServer.desks);
  await sandboxServer.start();
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'], {
    PORT: String(ports.of('shop')),
    PAYPAL_API_URL: `${url}/paypal`,
    REVOLUT_API_URL: `${url}/revolut`,
    NETOPIA_API_URL: `${url}/netopia`,
  });
  product = await shop.addProduct();
});
afterEach(() => sandbox.heal());
afterAll(async () => {
  await shop.close();
  await sandboxServer.stop();
  ports.release();
  rmSync(folder, { recursive: true });
});

const save = (name: string, keys: object = KEYS[name]) => shop.staff.put(`${AT}/${name}`).send(keys);
const disconnect = (name: string) => shop.staff.delete(`${AT}/${name}`);
const stateOf = async (name: string, staff = shop.staff) =>
  (await staff.get(AT).expect(200)).body.find((each) => each.name === name);

async function start(method: string) {
  const order = await shop.buy(product);
  return { ...order, payment: await shop.startPayment(order, method) };
}

test("the test button calls the demo's stand-in, and a later success clears its fault", async () => {
  const test = async () => (await shop.staff.post(`${AT}/paypal/tests`).expect(200)).body;
  shop.providers.fault('paypal', { down: true });
  expect(await test()).toMatchObject({ source: 'stand_in', fault: { code: 'connection_silent' } });
  shop.providers.heal();
  expect(await test()).toMatchObject({
    fault: null,
    checkedAt: expect.any(String),
    webhookUrl: `${shop.url}/api/paypal/webhook`,
  });
});

test('keys that are refused are not saved, and withdraw no payment', async () => {
  const { payment } = await start('revolutpay');
  expect((await save('revolut', { secret: 'mistyped' }).expect(422)).body.code).toBe('connection_keys');
  expect(await stateOf('revolut')).toMatchObject({ source: 'stand_in' });
  expect(
    await shop.query('svc-payments', "SELECT FROM attempts WHERE provider_id = $1 AND state = 'open'", [
      payment,
    ]),
  ).toHaveLength(1);
});

test("saved keys replace the stand-in, and Revolut's webhook is made with them", async () => {
  await save('paypal', { clientId: ' demo\n', secret: `${SECRET}\r\n` }).expect(200);
  const { body } = await save('revolut').expect(200);
  expect(body).toMatchObject({ source: 'page', fault: null, checkedAt: expect.any(String) });
  await eventually(() =>
    expect(sandbox.revolut.calls).toContainEqual(
      expect.objectContaining({ method: 'POST', path: '/api/webhooks' }),
    ),
  );

  const { id, payment } = await start('revolutpay');
  sandbox.choose(payment, 'approve');
  await shop.becomes(id, { paymentState: 'paid' });
  await eventually(async () =>
    expect(await sandbox.revolut.deliver(sandbox.revolut.webhooks.at(-1))).toBe(204),
  );
  expect((await shop.staff.get('/api/admin/launch-checks/payments')).body).toMatchObject([
    { cause: 'test_keys' },
    { cause: 'test_keys' },
    { cause: 'no_keys' },
  ]);
});

test("PayPal's webhook id is added without retyping the secret, and its webhooks then count", async () => {
  sandbox.fault('paypal', { webhooks: 'lose' });
  const { id, payment } = await start('paypal');
  sandbox.choose(payment, 'approve');
  const [webhook] = sandbox.paypal.webhooks;
  expect(await sandbox.paypal.deliver(webhook)).toBe(401);
  const { body } = await save('paypal', { clientId: 'demo', webhookId: 'DEMOWEBHOOK' }).expect(200);
  expect(body.values).toEqual({ clientId: 'demo', webhookId: 'DEMOWEBHOOK' });
  expect(await sandbox.paypal.deliver(webhook)).toBe(204);
  await shop.becomes(id, { paymentState: 'paid' });
});

test("a buyer's failed payment shows as the last error, until one works", async () => {
  const order = await shop.buy(product);
  sandbox.fault('paypal', { down: true });
  await order.buyer.post(`/api/payments/${order.id}/attempts`).send({ method: 'paypal' }).expect(503);
  expect((await stateOf('paypal')).fault).toEqual({ code: 'connection_silent', detail: 'HTTP_503' });
  sandbox.heal();
  await shop.startPayment(order, 'paypal');
  expect((await stateOf('paypal')).fault).toBeNull();
});

test("Netopia's saved keys take a payment, with their instalments, and trust only Netopia's own signature", async () => {
  const keys = { secret: SECRET, pos: posOf(SECRET), instalments: '6' };
  expect((await save('netopia', { ...keys, secret: 'mistyped' }).expect(422)).body.code).toBe(
    'connection_keys',
  );
  await save('netopia', keys).expect(200);
  expect((await shop.guest().get('/api/payment-methods')).body.maxInstalments).toBe(6);
  const { id, payment } = await start('netopia');
  sandbox.choose(payment, 'approve');
  expect(await sandbox.netopia.deliver(sandbox.netopia.webhooks.at(-1))).toBe(401);
  await shop.becomes(id, { paymentState: 'paid' });
  await disconnect('netopia').expect(200);
});

test.each(['paypal', 'revolut'])(
  'while a refund of %s is under way, only keys of the same account are taken',
  async (name) => {
    const { id, payment } = await start(name === 'paypal' ? name : 'revolutpay');
    sandbox.choose(payment, 'approve');
    await shop.becomes(id, { paymentState: 'paid' });
    sandbox.fault(name, { dropReplies: ['refund'], webhooks: 'lose' });
    await shop.staff
      .post(`/api/admin/payments/${id}/refunds`)
      .send({ lines: [{ line: 0, quantity: 1 }, { line: 'delivery' }] })
      .expect(201);

    expect((await disconnect(name).expect(409)).body.code).toBe('connection_busy');
    await save(name).expect(200);
    sandbox.heal();
    await shop.becomes(id, { paymentState: 'refunded' });
    const [{ minor, refunded }] = sandbox.charges(id);
    expect(refunded).toBe(minor);
  },
);

test('disconnecting records who has paid, withdraws the other links, and brings the stand-in back', async () => {
  sandbox.fault('revolut', { webhooks: 'lose' });
  const [paid, unpaid] = [await start('revolutpay'), await start('revolutpay')];
  sandbox.fault('revolut', { down: true });
  await disconnect('revolut').expect(409);
  sandbox.fault('revolut', { webhooks: 'lose' });
  sandbox.settle(paid.payment, 'charged');

  expect((await disconnect('revolut').expect(200)).body).toMatchObject({ source: 'stand_in', values: {} });
  await shop.becomes(paid.id, { paymentState: 'paid' });
  expect(sandbox.order(unpaid.payment).state).toBe('cancelled');
  shop.providers.choose(await shop.startPayment(unpaid, 'revolutpay'), 'approve');
  await shop.becomes(unpaid.id, { paymentState: 'paid' });
});

test('a link that was made with keys that have just been replaced never reaches the buyer', async () => {
  const order = await shop.buy(product);
  const release = await shop.lock(
    'svc-payments',
    "SELECT pg_advisory_xact_lock(hashtextextended('connection revolut', 0))",
  );
  const made = shop.providers.revolut.orders.length;
  const asked = order.buyer
    .post(`/api/payments/${order.id}/attempts`)
    .send({ method: 'revolutpay' })
    .then((reply) => reply);
  await eventually(() => expect(shop.providers.revolut.orders).toHaveLength(made + 1));
  await shop.query('svc-payments', "UPDATE connections SET revision = revision + 1 WHERE name = 'revolut'");
  await release();
  expect((await asked).body.code).toBe('payment_superseded');
});

test('a replica takes up a change by itself, and a live one without the secret runs from its variables', async () => {
  const checksAt = async (staff) => (await staff.get('/api/admin/launch-checks/payments')).body[1].cause;
  async function through(overrides: NodeJS.ProcessEnv) {
    const PAYMENTS_URL = await shop.replicate('svc-payments', overrides);
    const owner = supertest.agent(await shop.replicate('gateway', { PAYMENTS_URL }));
    await owner.post('/api/admin/session').send(OWNER).expect(200);
    return owner;
  }
  const stop = () =>
    Promise.all(['svc-payments', 'gateway'].map((name) => shop.part(`${name}-replica`).stop()));

  let owner = await through({});
  expect(await checksAt(owner)).toBe('no_keys');
  await save('revolut').expect(200);
  await eventually(async () => expect(await checksAt(owner)).toBe('test_keys'));
  await stop();

  owner = await through({ SHOP_MODE: 'live', ENCRYPTION_SECRET: '', REVOLUT_SECRET_KEY: SECRET });
  expect((await owner.get(AT)).body).toMatchObject([
    { source: 'unreadable', canSave: false },
    { source: 'server', setOnServer: ['REVOLUT_SECRET_KEY'] },
    { source: 'none' },
  ]);
  expect((await owner.get('/api/payment-methods')).body.online).toEqual(['revolutpay', 'googlepay']);
  expect((await owner.put(`${AT}/paypal`).send(KEYS.paypal)).body.code).toBe('connection_cannot_save');
  expect((await owner.put(`${AT}/revolut`).send(KEYS.revolut)).body.code).toBe('connection_on_server');
  await stop();
});

test('changes are audited, and the secret is in no reply, table, event or log', async () => {
  const audited = await eventually(async () => {
    const { body } = await shop.staff.get('/api/admin/audit?about=connection');
    expect(body).toContainEqual(expect.objectContaining({ action: 'connection.remove', subject: 'revolut' }));
    return body;
  });
  expect(audited).toContainEqual(
    expect.objectContaining({ subject: 'paypal', details: { changed: ['webhookId'] } }),
  );
  const seen = [
    audited,
    (await shop.staff.get(AT)).body,
    ...(await Promise.all(
      ['connections', 'outbox', 'webhooks'].map((table) =>
        shop.query('svc-payments', `SELECT * FROM ${table}`),
      ),
    )),
    ...['svc-payments', 'gateway'].map((name) =>
      readFileSync(path.join(shop.config.DATA_DIR, `logs/${name}.log`), 'utf8'),
    ),
  ];
  expect(JSON.stringify(seen)).not.toContain(SECRET);
});

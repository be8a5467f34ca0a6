import { classifiedTables } from '@rigshop/service-kit/operations';
import { EVENT_TABLE_RULES } from '@rigshop/service-kit/table-rules';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { runChecks } from '../doctor/doctor';
import { clusterAt, type Cluster } from '../launcher/cluster';
import { readLauncherConfig } from '../launcher/config';
import { reservePorts } from '../launcher/ports';
import { createShop } from '../launcher/shop';
import { SERVICES as OPERATIONS } from '../services';
import { eventually } from '../testing/eventually';
import { rigshop } from '../testing/launch';
import { ownSettings } from '../testing/own-settings';
import { randomNamespace } from '../testing/test-database';
import { temporaryFolder, testServerUrls } from '../testing/test-servers';
import { openTestShop, type TestShop } from '../testing/test-shop';
import { ROOT, SERVERS } from '../workspaces';

const SERVICES = ['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents', 'svc-chat'] as const;
const RULES = OPERATIONS.flatMap(([, { tables }]) => Object.values(tables));
const GO = ['go-live', '--yes', '--backed-up'];

const NAMESPACE = randomNamespace();
const DATA_DIR = temporaryFolder();
const environment = { ...testServerUrls(), NAMESPACE, DATA_DIR };
const cluster: Cluster = clusterAt(environment.POSTGRES_URL, NAMESPACE);
const products: Record<string, number> = {};
let live: TestShop | undefined;
let secretsFile: Buffer;

const run = (args: string[], more = {}) => rigshop(args, { ...environment, ...more });
const orders = async () => (await cluster.query('orders', 'SELECT FROM orders')).length;

function startGoingLive(args: string[]) {
  return spawn(process.execPath, [path.join(ROOT, 'infra/dist/cli.js'), ...args], {
    env: { PATH: process.env.PATH, ...environment },
  });
}

afterAll(async () => {
  await live?.close();
  rmSync(DATA_DIR, { recursive: true });
});

test('a demo that is still running is refused', async () => {
  const accounts = await openTestShop([]);
  const [REVOLUT_API_URL, FAN_API_URL] = ['revolut', 'fan'].map(
    (at) => `${accounts.urlOf('providers')}/${at}`,
  );
  const shop = await openTestShop(SERVICES, { NAMESPACE, REVOLUT_API_URL, FAN_API_URL });
  try {
    const sold = (products.sold = await shop.addProduct({ name: 'Sold', stock: 10, price: 9000 }));
    const counted = (products.counted = await shop.addProduct({ name: 'Counted', stock: 10 }));
    products.untracked = await shop.addProduct({ name: 'Untracked', stock: null });
    await shop.staff.patch(`/api/admin/products/${sold}`).send({ price: 900 }).expect(200);
    const edit = (id: number, change: object) =>
      shop.staff.patch(`/api/admin/products/${id}`).send(change).expect(200);
    // Of the demo's: 2 is made real, 3 is only counted, 4 only featured, and the edit of 5 is known only to the audit log.
    expect((await edit(2, { name: 'Edited', price: 10, stock: 6 })).body.demo).toBe(false);
    await edit(3, { stockChange: 1 });
    await edit(4, { featured: true, status: 'draft' });
    await edit(5, { name: 'Renamed', stock: 2 });
    await cluster.query('catalog', 'UPDATE products SET demo = true WHERE id = 5');
    await shop.staff
      .patch('/api/admin/settings')
      .send({ ...ownSettings, company: { ...ownSettings.company, shareCapital: undefined }, invoicing: {} })
      .expect(200);
    const { ports, secrets } = shop.wiring();
    secretsFile = readFileSync(path.join(shop.config.DATA_DIR, 'secrets.json'));
    await shop.staff
      .put('/api/admin/connections/documents/smtp')
      .send({ host: '127.0.0.1', port: ports.of('smtp'), user: 'rigshop', password: secrets.smtp })
      .expect(200);
    const secret = accounts.wiring().secrets.providers;
    await shop.staff.put('/api/admin/connections/payments/revolut').send({ secret }).expect(200);
    await shop.staff
      .put('/api/admin/connections/orders/fan')
      .send({ user: 'demo', password: secret })
      .expect(200);
    await shop.staff
      .put('/api/admin/connections/documents/anaf')
      .send({ clientId: 'demo', secret, environment: 'test' })
      .expect(200);
    const shipped = await shop.buy(sold, {}, 2);
    await shop.pay(shipped);
    await shop.becomes(shipped.id, { status: 'completed' });
    await shop.staff
      .post(`/api/admin/orders/${shipped.id}/fulfilment`)
      .send({ state: 'shipped' })
      .expect(200);
    for (const product of [1, ...Object.values(products)]) await shop.buy(product);
    await shop.staff.patch(`/api/admin/products/${counted}`).send({ stock: 4 }).expect(200);
    await eventually(async () => {
      expect(await shop.stockOf(sold)).toEqual({ stock: 7, reserved: 1, sold: 2 });
      expect(await cluster.query('documents', 'SELECT FROM invoice_counters')).toHaveLength(1);
      expect(await cluster.query('gateway', "SELECT FROM audit_log WHERE subject = '5'")).toHaveLength(1);
    });
    // The first supplier is one of the demo's, so neither these goods nor their cost are real.
    await shop.staff.put(`/api/admin/products/${sold}/cost`).send({ unitCost: 500 }).expect(204);
    await shop.staff
      .post('/api/admin/goods-receipts')
      .send({ supplierId: 1, lines: [{ productId: sold, quantity: 5, unitCost: 1 }] })
      .expect(201);
    const { records } = (await shop.staff.post('/api/admin/privacy/export').send({ email: 'a@test.example' }))
      .body;
    const exported = RULES.flatMap(({ personal }) => (personal && personal.exportedAs) || []);
    expect(Object.keys(records).toSorted()).toEqual([...new Set(exported)].toSorted());
    expect((await run(GO)).output).toContain('Stop every service first');
  } finally {
    await shop.close();
    await accounts.close();
  }
}, 180_000);

test.each(OPERATIONS)(
  '%s has a rule for each table of its migrated database, and no other',
  async (name, { tables }) => {
    expect(await classifiedTables(cluster.of(name), tables)).toEqual(Object.keys(tables).toSorted());
  },
);

test("doctor reads just those of a service's own tables whose rules say so", async () => {
  const read: Record<string, string> = {};
  const note = (name: string, statement: string) => (read[name] += ` ${statement}`);
  await runChecks({
    ...cluster,
    of: (name) => ({
      query: (statement, values) => (note(name, statement), cluster.query(name, statement, values)),
    }),
    stream: (name, statement) => (note(name, statement), cluster.stream(name, statement)),
  });
  const wrong = OPERATIONS.flatMap(([name, { tables }]) =>
    Object.entries(tables)
      .filter(([table]) => !(table in EVENT_TABLE_RULES))
      .filter(
        ([table, { doctor }]) => doctor !== new RegExp(`(FROM|JOIN) ${table}\\b`).test(read[name] ?? ''),
      )
      .map(([table]) => `${name}.${table}`),
  );
  expect(wrong).toEqual([]);
});

test('demo values, RATE_LIMITS=off, no backup and no confirmation each stop it before any change', async () => {
  const refused = await run(GO, { RATE_LIMITS: 'off' });
  expect(refused.exitCode).toBe(1);
  expect(refused.output).toMatch(
    /settings:\n {4}invoicing\.series: DEMO\n {4}company\.shareCapital: 200 .+\n- RATE_LIMITS is off/,
  );
  await cluster.query('catalog', "UPDATE catalogue SET confirmed_settings = '{company.shareCapital}'");
  await cluster.query(
    'catalog',
    `UPDATE settings SET document = jsonb_set(document, '{invoicing,series}', '"PC"') WHERE version > 1`,
  );
  expect((await run(['go-live', '--yes'])).output).toContain('then add --backed-up');
  const asked = startGoingLive(['go-live', '--backed-up']);
  asked.stdin.end('yes\n');
  expect(await once(asked, 'close')).toEqual([1, null]);
  expect(await orders()).toBe(5);
});

test.each(['orders', 'gateway'] as const)(
  'a table of %s that no rule names stops it before any change',
  async (service) => {
    await cluster.query(service, 'CREATE TABLE added_later AS SELECT 1 AS unknown');
    expect(await run(GO)).toEqual({
      exitCode: 1,
      output: expect.stringContaining(`keep or empty ${NAMESPACE}_${service}.added_later`),
    });
    expect(await cluster.query(service, 'SELECT FROM added_later')).toHaveLength(1);
    expect(await cluster.query('catalog', 'SELECT seeded_as FROM catalogue')).toEqual([
      { seeded_as: 'demo' },
    ]);
    expect(await orders()).toBe(5);
    await cluster.query(service, 'DROP TABLE added_later');
  },
);

test('killed halfway, it leaves a shop that will not start, and a second run finishes', async () => {
  await cluster.transaction('gateway', async (client) => {
    await client.query('LOCK TABLE throttles');
    const command = startGoingLive(GO);
    await eventually(async () =>
      expect(
        await cluster.query(
          'gateway',
          'SELECT FROM pg_locks WHERE NOT granted AND database = (SELECT oid FROM pg_database WHERE datname = current_database())',
        ),
      ).toHaveLength(1),
    );
    command.kill('SIGKILL');
    await once(command, 'close');
  });
  expect(await orders()).toBe(0);
  await expect(openTestShop(['svc-catalog'], { NAMESPACE }, { processes: SERVERS })).rejects.toThrow(
    'To finish: rigshop go-live',
  );

  await cluster.query('orders', 'CREATE TABLE added_later AS SELECT 1 AS unknown');
  expect((await run(['go-live'])).output).toMatch(/has not finished: .+orders\.added_later/);
  expect(await cluster.query('orders', 'SELECT FROM added_later')).toHaveLength(1);
  await cluster.query('orders', 'DROP TABLE added_later');

  const finished = await run(['go-live']);
  expect(finished.output).toMatch(/Finishing what was cut short[^]+The shop is live/);
  expect(readLauncherConfig({ DATA_DIR }).SHOP_MODE).toBe('live');
  expect((await run(['doctor'])).output).toContain('Nothing is wrong.');
});

test("the live shop has the owner's products as they were before any trial order, and no trial data", async () => {
  const folder = temporaryFolder();
  writeFileSync(path.join(folder, 'secrets.json'), secretsFile, { mode: 0o600 });
  const shop = (live = await openTestShop(SERVICES, { NAMESPACE, SHOP_MODE: 'live', DATA_DIR: folder }));
  const listed = (await shop.guest().get('/api/products?sort=name-asc').expect(200)).body;
  expect(listed).toMatchObject([
    { name: 'Counted' },
    { name: 'Edited', price: 10, discount: 0 },
    { name: 'Renamed', discount: 0 },
    { name: 'Sold', price: 900, discount: 90 },
    { name: 'Untracked' },
  ]);
  for (const { imageUrl } of listed.slice(1, 3)) await shop.guest().get(imageUrl).expect(200);
  expect((await shop.staff.get('/api/admin/products?status=draft')).body).toMatchObject([
    { id: 3, demo: false },
  ]);
  expect(await Promise.all(Object.values(products).map((id) => shop.stockOf(id)))).toEqual(
    [10, 4, null].map((stock) => ({ stock, reserved: 0, sold: 0 })),
  );
  expect((await shop.staff.get('/api/admin/stock-movements')).body).toMatchObject([
    { cause: 'opening', stockChange: 4 },
    { cause: 'opening', stockChange: 10 },
    ...[5, 3, 2].map((productId) => ({ cause: 'opening', productId })),
  ]);
  const costOf = async (id = 0) =>
    (await shop.staff.get(`/api/admin/products/${id}/costing`)).body.stockValue;
  expect([await costOf(products.sold), await costOf(2)]).toEqual([5000, null]);
  const settings = (await shop.guest().get('/api/settings')).body;
  expect(settings).toMatchObject({ company: ownSettings.company, payments: { euroRateSource: 'bnr' } });
  const pictures = (await shop.guest().get('/api/services')).body.map(
    ({ imageUrl }: { imageUrl: string }) => imageUrl,
  );
  for (const url of [...pictures, ...settings.about.photos]) await shop.guest().get(url).expect(200);

  await shop.staff.get('/api/inbox').expect(404);
  await shop.staff.put('/api/admin/demo-providers/paypal/faults').send({}).expect(404);
  expect((await shop.guest().get('/api/payment-methods')).body).toMatchObject({ demo: false, online: [] });
  expect((await shop.staff.get('/api/admin/connections/documents')).body).toMatchObject([
    { source: 'page' },
    { source: 'none' },
  ]);
  for (const service of ['payments', 'orders'] as const) {
    const { body } = await shop.staff.get(`/api/admin/connections/${service}`);
    expect(new Set(body.map(({ source }) => source))).toEqual(new Set(['none']));
    expect(await cluster.query(service, 'SELECT FROM connections')).toEqual([]);
  }
  expect(await cluster.query('orders', 'SELECT FROM courier_logins UNION ALL SELECT FROM lockers')).toEqual(
    [],
  );

  // Once this order's invoice is there, any event of the demo would have arrived before it.
  const order = await shop.buy(products.sold ?? 0);
  await shop.pay(order);
  await eventually(async () =>
    expect(
      await cluster.query(
        'documents',
        "SELECT about_id AS order_id, number FROM documents WHERE kind = 'invoice'",
      ),
    ).toEqual([{ order_id: order.id, number: 1 }]),
  );
  expect(await cluster.query('documents', 'SELECT id FROM order_copies')).toEqual([{ id: order.id }]);
});

test('a shop that is live is never emptied again', async () => {
  expect(await run(GO)).toMatchObject({ exitCode: 0, output: expect.stringContaining('already live') });
  expect(await orders()).toBe(1);
});

test("the weak password that a demo took stops both go-live and a live shop's start", async () => {
  const ports = await reservePorts();
  const own = { NAMESPACE: randomNamespace(), DATA_DIR: path.join(DATA_DIR, 'weak') };
  const owner = { ADMIN_EMAIL: 'weak@test.example', ADMIN_PASSWORD: 'Password12345!' };
  const demo = await createShop({
    environment: { ...environment, ...own, ...owner, PORT: String(ports.of('gateway')) },
    servers: ['svc-catalog', 'gateway'],
    say: () => {},
  });
  await demo.start().finally(() => demo.stop());
  ports.release();
  expect((await run(GO, own)).output).toContain('The password of weak@test.example is short or common');
  await expect(
    openTestShop([], { NAMESPACE: own.NAMESPACE, SHOP_MODE: 'live' }, { processes: SERVERS }),
  ).rejects.toThrow('refuses the weak password of weak@test.example');
});

test('config.env is read as an editor saves it, gives way to the environment, and names a faulty line', () => {
  const file = path.join(DATA_DIR, 'config.env');
  const written = readFileSync(file, 'utf8');
  writeFileSync(file, `\uFEFF${written} SMTP_URL = "smtp://shop:a%23b@mail.example"\r\nPORT=3001 # mine\r\n`);
  expect(readLauncherConfig({ DATA_DIR, SHOP_MODE: '' })).toMatchObject({
    SHOP_MODE: 'live',
    SMTP_URL: 'smtp://shop:a%23b@mail.example',
    PORT: 3001,
  });
  expect(readLauncherConfig({ DATA_DIR, PORT: '3002' }).PORT).toBe(3002);
  for (const line of ['SMTP_URL', 'REVOLUT_SECRET_KEY=sk#1', 'REVOLUT_SECRET_KEY=„sk”']) {
    writeFileSync(file, `\nSHOP_MODE=live\n${line}\n`);
    expect(() => readLauncherConfig({ DATA_DIR })).toThrow('Write line 3 of');
  }
});

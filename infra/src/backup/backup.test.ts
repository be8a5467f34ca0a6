import { ok } from 'node:assert';
import { appendFileSync, cpSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { eventually } from '../testing/eventually';
import { rigshop } from '../testing/launch';
import type { Purchase } from '../testing/shop-client';
import { temporaryFolder } from '../testing/test-servers';
import { openTestShop, type TestShop } from '../testing/test-shop';
import { readLastInvoice } from './resume';

const SERVICES = ['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents'] as const;
const OWN_SERVERS = { POSTGRES_URL: '', NATS_URL: '', REDIS_URL: '', NAMESPACE: 'rigshop' };

const folder = temporaryFolder();
const backup = path.join(folder, 'last night');
const DATA_DIR = path.join(folder, 'restored');
const acknowledged: Purchase[] = [];
let shop: TestShop;
/** Its stand-in is a courier's account, which outlives the shop. */
let accounts: TestShop;
let FAN_API_URL: string;
let product: number;
let unpaid: Purchase;
let paidOnlineLater: Purchase;
let invoicedLater: Purchase;

const run = (...args: string[]) => rigshop(args, { DATA_DIR });
const invoices = () =>
  shop.query<{ id: string; number: number }>(
    'svc-documents',
    "SELECT about_id AS id, number FROM documents WHERE kind = 'invoice' ORDER BY number",
  );
const allAreFiled = () =>
  eventually(() => shop.staff.get('/api/admin/invoices?state=unfiled').expect('x-total-count', '0'));

beforeAll(async () => {
  accounts = await openTestShop([]);
  FAN_API_URL = `${accounts.urlOf('providers')}/fan`;
  shop = await openTestShop(SERVICES, { ...OWN_SERVERS, FAN_API_URL }, { anaf: true });
  shop.anaf.fault({ status: 503 });
  await shop.staff
    .put('/api/admin/connections/orders/fan')
    .send({ user: 'demo', password: accounts.wiring().secrets.providers })
    .expect(200);
  product = await shop.addProduct({ stock: 1000 });
  [unpaid, paidOnlineLater, invoicedLater] = [
    await shop.buy(product),
    await shop.buy(product),
    await shop.buy(product),
  ];
  const payment = await shop.startPayment(paidOnlineLater, 'revolutpay');

  const done = new AbortController();
  const sold: Purchase[] = [];
  async function sell() {
    while (!done.signal.aborted) {
      const order = await shop.buy(product);
      await shop.pay(order);
      sold.push(order);
      await shop.becomes(order.id, { status: 'completed' });
    }
  }
  const load = Promise.all([sell(), sell()]);
  await eventually(() => ok(sold.length > 3));
  acknowledged.push(...sold);
  const made = await rigshop(['backup', backup], { DATA_DIR: shop.config.DATA_DIR });
  done.abort();
  await load;
  if (made.exitCode !== 0) throw new Error(made.output);

  // The provider outlives the shop, and knows what happened after the backup.
  shop.providers.choose(payment, 'approve');
  shop.providers.revolut.save();
  cpSync(path.join(shop.config.DATA_DIR, 'demo-revolut.json'), path.join(folder, 'revolut.json'));
  shop.anaf.fault();
  await allAreFiled();
  cpSync(path.join(shop.config.DATA_DIR, 'demo-anaf.jsonl'), path.join(folder, 'anaf.jsonl'));
  await shop.close();
}, 180_000);

afterAll(async () => {
  await shop.close();
  await accounts.close();
  rmSync(folder, { recursive: true });
});

test('a damaged backup, a folder that is none, and a DATA_DIR that holds a shop are refused', async () => {
  expect(statSync(backup).mode & 0o077).toBe(0);
  const damaged = path.join(folder, 'damaged');
  cpSync(backup, damaged, { recursive: true });
  appendFileSync(path.join(damaged, 'base.tar.gz'), 'x');
  expect(await run('restore', damaged)).toEqual({
    exitCode: 1,
    output: 'The backup cannot be used: base.tar.gz is damaged.',
  });
  expect((await run('restore', folder)).output).toContain('is not a backup');
  expect(existsSync(DATA_DIR)).toBe(false);

  expect((await rigshop(['restore', backup], { DATA_DIR: damaged })).output).toContain(
    'already holds a shop',
  );
  expect(readdirSync(damaged)).not.toContain('postgres');
});

test('a restore that was cut short keeps the shop shut, and can be run again; then doctor finds nothing wrong', async () => {
  cpSync(backup, path.join(DATA_DIR, 'postgres'), { recursive: true });
  writeFileSync(path.join(DATA_DIR, 'restoring'), '');
  expect((await run('start')).output).toContain('has not finished');

  expect(await run('restore', backup)).toMatchObject({ exitCode: 0 });
  expect(await run('doctor')).toEqual({
    exitCode: 0,
    output: expect.stringMatching(/paused after a restore.*\nNothing is wrong/),
  });
  const early = await run('resume', '--payments-checked', '--last-invoice', '500');
  expect(early).toEqual({ exitCode: 1, output: expect.stringContaining('Keep the shop running until') });
});

test('the restored shop has every order, asks the providers, and neither invoices nor expires until the owner says so', async () => {
  cpSync(path.join(folder, 'revolut.json'), path.join(DATA_DIR, 'demo-revolut.json'));
  cpSync(path.join(folder, 'anaf.jsonl'), path.join(DATA_DIR, 'demo-anaf.jsonl'));
  shop = await openTestShop(SERVICES, { ...OWN_SERVERS, DATA_DIR, FAN_API_URL }, { anaf: true });
  const before = await invoices();
  await shop.runOutOfTime(unpaid.id);
  await shop.pay(invoicedLater);
  const paid = [...acknowledged, paidOnlineLater, invoicedLater];
  for (const { id } of paid) await shop.becomes(id, { status: 'completed' });
  await eventually(async () =>
    expect((await run('resume')).output).toMatch(
      new RegExp(`Done: the payment providers[^]*${invoicedLater.id}`),
    ),
  );
  expect(await invoices()).toEqual(before);
  expect(
    await shop.query('svc-orders', "SELECT FROM outbox WHERE envelope ->> 'type' = 'order.overdue'"),
  ).toEqual([]);

  const confirm = (...more: string[]) =>
    run('resume', '--payments-checked', '--last-invoice', 'demo 500', ...more);
  expect((await confirm('--already-invoiced', '00000000')).output).toContain('no order 00000000');
  expect(await confirm('--already-invoiced', `#${invoicedLater.id}`)).toMatchObject({ exitCode: 0 });
  await shop.becomes(unpaid.id, { status: 'cancelled' });
  await eventually(async () =>
    expect(await shop.query('svc-documents', 'SELECT FROM order_copies WHERE waits')).toEqual([]),
  );
  const after = await invoices();
  expect(after[before.length]?.number).toBe(501);
  expect(paid.filter(({ id }) => !after.some((invoice) => invoice.id === id))).toEqual([invoicedLater]);
  expect(await run('doctor')).toMatchObject({ exitCode: 0 });
});

test('what was filed with ANAF after the backup is found there, and not sent again', async () => {
  await allAreFiled();
  const { body } = await shop.staff.get('/api/admin/invoices?limit=200');
  expect(body.map(({ number }) => shop.anaf.uploadsOf(number).length)).toEqual(body.map(() => 1));
  expect(
    await shop.query('svc-documents', 'SELECT FROM filing_services WHERE restored_at IS NOT NULL'),
  ).toHaveLength(1);
});

test('the keys that were saved still work', async () => {
  const { body } = await shop.staff.post('/api/admin/connections/orders/fan/tests').expect(200);
  expect(body).toMatchObject({ source: 'page', fault: null });
});

test('doctor names each kind of disagreement', async () => {
  const [first, second, third, fourth] = acknowledged.map(({ id }) => id);
  await eventually(async () => expect((await run('doctor')).output).not.toContain('catching up'));
  await shop.query('svc-catalog', 'UPDATE products SET sold = 7, stock = 3 WHERE id = $1', [product]);
  await shop.query('svc-catalog', "UPDATE holds SET state = 'released' WHERE id = $1", [`${first}-1`]);
  await shop.query('svc-catalog', "INSERT INTO holds (id, state) VALUES ('00000000-1', 'held')");
  // Sound rows, enough to put every other order beyond the first page of facts.
  await shop.query(
    'svc-catalog',
    "INSERT INTO holds (id, state) SELECT '00000000' || n || '-1', 'released' FROM generate_series(1, 2500) AS n",
  );
  await shop.query('svc-payments', 'DELETE FROM ledger WHERE order_id = $1', [second]);
  await shop.query('svc-payments', 'UPDATE ledger SET amount = 1 WHERE order_id = $1', [third]);
  await shop.query(
    'svc-documents',
    `WITH unsent AS (DELETE FROM mails WHERE about_id = $1),
       unfiled AS (DELETE FROM filings USING documents WHERE documents.id = document_id AND about_id = $1)
     DELETE FROM documents WHERE about_id = $1`,
    [fourth],
  );
  await shop.query(
    'svc-documents',
    `UPDATE documents SET content = jsonb_set(content, '{lines,0,total}', '1e17') WHERE about_id = $1 AND number IS NOT NULL`,
    [paidOnlineLater.id],
  );
  await shop.query('svc-documents', 'UPDATE invoice_counters SET last_number = last_number + 2');
  await shop.query(
    'gateway',
    `INSERT INTO parked_events VALUES (gen_random_uuid(), '{"type": "audit.recorded"}', '')`,
  );

  const { exitCode, output } = await run('doctor');
  expect(exitCode).toBe(1);
  const unnamed = [
    `Product ${product} counts \\d+ reserved and 7 sold`,
    `Order ${first}'s stock should be held, and is released`,
    `Product ${product} has 3 free, and its movements add up to \\d\\d\\d`,
    'Hold 00000000-1 keeps stock that no order needs',
    `Order ${second} shows 1.060\\slei received .* the ledger has 0\\slei`,
    `Order ${third}'s ledger rows add up to 0,01\\slei`,
    `Order ${fourth} should be invoiced for 1.060\\slei, and is for 0\\slei`,
    `Order ${paidOnlineLater.id} cannot be compared: its invoiced in documents is damaged`,
    'Series DEMO lacks the numbers 5\\d\\d to',
    'In gateway, the audit.recorded event',
  ].filter((fault) => !new RegExp(fault).test(output));
  expect(unnamed).toEqual([]);
});

test('restoring in place pauses a database that its own tools restored, and empties its streams', async () => {
  const { POSTGRES_URL, NATS_URL, REDIS_URL } = shop.wiring();
  for (const name of [...SERVICES, 'gateway']) await shop.part(name).stop();
  const streams = path.join(DATA_DIR, 'nats/jetstream/$G/streams');
  expect(readdirSync(streams)).toHaveLength(4);

  expect(await rigshop(['restore', '--in-place'], { POSTGRES_URL, NATS_URL, REDIS_URL })).toMatchObject({
    exitCode: 0,
  });
  expect(existsSync(streams) ? readdirSync(streams) : []).toEqual([]);
  expect(await shop.query('svc-orders', 'SELECT FROM pause')).toHaveLength(1);
  expect(await shop.query('gateway', 'SELECT FROM sessions')).toEqual([]);
});

test('the last invoice is read however it is typed, and is never of another series or lower than the backup', () => {
  const known = { series: 'PC26', number: 100 };
  const typed = ['PC26-000120', 'pc26 120', ' 120 ', 'PC26000120'];
  expect(typed.map((each) => readLastInvoice(each, known))).toEqual([120, 120, 120, 120]);
  expect(readLastInvoice('None', { ...known, number: 0 })).toBe(0);
  expect(() => readLastInvoice('XY-000120', known)).toThrow('not a number of the current series');
  expect(() => readLastInvoice('none', known)).toThrow('already holds PC26-000100');
});

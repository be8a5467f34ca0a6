import { eventually } from '@rigshop/infra/testing/eventually';
import { rigshop } from '@rigshop/infra/testing/launch';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { readPacked } from '@rigshop/infra/testing/released-data';
import { openReleasedShop } from '@rigshop/infra/testing/released-shop';
import type { TestShop } from '@rigshop/infra/testing/test-shop';
import { sha256 } from '@rigshop/service-kit/seal';
import { dayOf, spanOf } from '@rigshop/romania/calendar';
import path from 'node:path';
import { TOTP } from 'otpauth';
import { clerk, jobs, mailedLink, openPayment, orders, pending, products } from './releases/1/names.json';

const FOLDER = path.join(__dirname, 'releases/1');
const recorded = readPacked<{ replies: Record<string, object>; files: Record<string, string> }>(
  path.join(FOLDER, 'replies.json.br'),
);

let shop: TestShop;
beforeAll(async () => (shop = await openReleasedShop(FOLDER)));
afterAll(() => shop.close());

const get = async (url: string) => (await shop.staff.get(url).expect(200)).body;
const post = (url: string, body = {}) => shop.staff.post(url).send(body);
const invoicesOf = (id: string) => get(`/api/admin/invoices?state=all&orderId=${id}`);

/** What follows from the clock, or is today's advice on what to do next, and so was never stored. */
const NOT_STORED = new Set([
  'daysLeft',
  'daysRemaining',
  'sessions',
  'lastSignIn',
  'nextSteps',
  'jobSteps',
  'can',
  'cancellable',
  'reopenable',
  'returnable',
]);

/** Each value by its path. Fields that today's reply adds are no difference, and a list's length is. */
function leaves(value: unknown, at: string): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return [[at, value]];
  const inside = Object.entries(value)
    .filter(([key]) => !NOT_STORED.has(key) && !(key === 'status' && at.includes('/warranties/')))
    .flatMap(([key, each]) => leaves(each, `${at} ${key}`));
  return Array.isArray(value) ? [[`${at} length`, value.length], ...inside] : inside;
}

/** Where the release answered wrongly, and what the same data says now. */
const MENDED: Record<string, unknown> = {
  [`/api/admin/warranties/${orders.company} items 1 warrantyEndDate`]: '2031-12-30',
  [`/api/admin/warranties/${orders.company} items 1 warrantyMonths`]: 60,
  [`/api/admin/warranties/${orders.underClaims} items 0 serials 3`]: 'NEW-1',
  [`/api/admin/warranties/${orders.underClaims} items 0 serials 4`]: undefined,
  [`/api/admin/warranties/${orders.underClaims} items 0 serials length`]: 4,
  [`/api/admin/warranties/${orders.returnRefunded} items 1 serials 0`]: undefined,
  [`/api/admin/warranties/${orders.returnRefunded} items 1 serials 1`]: undefined,
  [`/api/admin/warranties/${orders.returnRefunded} items 1 serials length`]: 0,
  [`/api/admin/orders/${orders.anonymousCounter} order flags 0`]: undefined,
  [`/api/admin/orders/${orders.anonymousCounter} order flags length`]: 0,
  [`/api/admin/orders/${orders.refundFailed} items 1 refunded`]: 0,
  [`/api/admin/orders/${orders.refundFailed} order flags length`]: 2,
  [`/api/admin/orders/${orders.refundFailed} returns 0 state`]: 'received',
  [`/api/admin/returns?limit=200 ${orders.refundFailed} state`]: 'received',
  [`/api/admin/orders/${orders.withdrawnUnpaid} order amountDue`]: 0,
  [`/api/admin/orders/${orders.withdrawnUnpaid} order payable`]: false,
  [`/api/admin/payments/${orders.withdrawnUnpaid} outstanding`]: 0,
  [`/api/admin/payments/${orders.rambursReturned} refundable length`]: 3,
};

/** Returns are listed open ones first, so one that is open again moves the others. */
function keyed(url: string, body: object): object {
  if (!url.startsWith('/api/admin/returns') || !Array.isArray(body)) return body;
  return Object.fromEntries(body.map((request) => [request.orderId, request]));
}

test('every order, job, return, document and setting reads as it did', async () => {
  const differences = {};
  for (const [url, reply] of Object.entries(recorded.replies)) {
    // One more message came after these were read.
    const body = (await get(url)) as object;
    const read = url.includes('contact-messages') && Array.isArray(body) ? body.slice(1) : body;
    const today = new Map(leaves(keyed(url, read), url));
    const changed = leaves(keyed(url, reply), url).filter(([at, value]) => today.get(at) !== value);
    Object.assign(differences, Object.fromEntries(changed.map(([at]) => [at, today.get(at)])));
  }
  expect(differences).toStrictEqual(MENDED);
  expect(Object.keys(recorded.replies).length).toBeGreaterThan(300);
});

test('the lists have the deadline of a failed refund, and no flag on a settled counter sale', async () => {
  const listed = async (query: string) =>
    (await get(`/api/admin/orders?limit=200&${query}`)).map(({ id }: { id: string }) => id);
  expect(await listed('task=settle_return')).toContain(orders.refundFailed);
  expect(await listed('flag=any')).not.toContain(orders.anonymousCounter);
});

test('an order that was stored with two phones is found by each', async () => {
  const found = async (phone: string) => (await post('/api/admin/privacy/search', { phone })).body.orders;
  const bySecond = await found('0700000002');
  expect(bySecond).toContainEqual(expect.objectContaining({ phone: '0700 000 001 / 0700 000 002' }));
  expect(await found('0700000001')).toEqual(expect.arrayContaining(bySecond));
});

test('its PDFs, e-Factura files and pictures have the same bytes', async () => {
  const hashes: Record<string, string> = {};
  for (const url of Object.keys(recorded.files))
    hashes[url] = sha256((await shop.staff.get(url).expect(200)).body);
  expect(hashes).toEqual(recorded.files);
});

test('its secrets still open: a mailed link, a second step and a licence key', async () => {
  const buyer = shop.guest();
  await buyer.get(mailedLink).expect(303);
  await buyer.get(`/api/orders/${orders.toShip}`).expect(200);
  const { secret, ...credentials } = clerk;
  await shop.guest().post('/api/admin/session').send(credentials).expect(401);
  await shop
    .guest()
    .post('/api/admin/session')
    .send({ ...credentials, code: new TOTP({ secret }).generate() })
    .expect(200);
  const { text } = await post(`/api/admin/service-orders/${jobs.scheduled}/license-key`).expect(200);
  expect(text).toContain('AAAAA-BBBBB-CCCCC');
});

test('the events, PDFs and mails that were pending are finished, once each', async () => {
  for (const id of Object.values(pending)) {
    await eventually(async () => {
      const attached = (await shop.mailsAbout(id)).flatMap(({ attachments }) => attachments);
      expect(attached.filter((name) => name.startsWith('Invoice'))).toHaveLength(1);
    });
    expect(await invoicesOf(id)).toHaveLength(1);
  }
  const { body: pdf } = await shop.staff.get(`/api/invoice/download/${pending.pdfUnprinted}`).expect(200);
  expect(await pdfText(pdf)).toMatch(/Atelierul de Test SRL.*Cablu/);
  await eventually(async () => {
    const mails = JSON.stringify(await get('/api/inbox?limit=200'));
    for (const text of [`AWB${pending.dispatchInOutbox}`, 'Mai sunteți acolo?'])
      expect(mails).toContain(text);
  });
  const inbox: { subject: string }[] = await get('/api/inbox?limit=200');
  const settled = [...Object.values(orders), ...Object.values(jobs)];
  expect(inbox.filter(({ subject }) => settled.some((id) => subject.includes(id)))).toEqual([]);
});

test('it trades on from where each order stood', async () => {
  const before = await get('/api/admin/invoices?state=all&limit=200');
  const last = Math.max(...before.map(({ number }: { number: string }) => Number(number.slice(4))));
  const fresh = await shop.buy(products.drive);
  await shop.pay(fresh);
  await eventually(async () =>
    expect(await invoicesOf(fresh.id)).toMatchObject([{ number: `ATL-000${last + 1}`, total: 358.33 }]),
  );

  await shop.pay(await shop.order(orders.unpaid));
  await shop.pay({ id: orders.partlyPaid, total: (await shop.order(orders.partlyPaid)).amountDue });
  await shop.staff.get(shop.providers.choose(openPayment, 'approve')).expect(303);
  for (const id of [orders.unpaid, orders.partlyPaid, orders.paying]) {
    await shop.becomes(id, { paymentState: 'paid' });
    await post(`/api/admin/orders/${id}/fulfilment`, { state: 'shipped' }).expect(200);
  }

  const [failed] = (await shop.account(orders.refundFailed)).refunds;
  await post(`/api/admin/payments/${orders.refundFailed}/refunds/${failed?.id}/retry`).expect(200);
  const { returns } = await get(`/api/admin/orders/${orders.returnReceived}`);
  const refund = { lines: [{ line: 1, quantity: 1 }], returnId: returns[0].id };
  await post(`/api/admin/payments/${orders.returnReceived}/refunds`, refund).expect(201);
  for (const id of [orders.refundFailed, orders.returnReceived]) {
    await shop.becomes(id, { paymentState: 'partly_refunded', amountRefunded: 333.33, flags: [] });
    await eventually(async () =>
      expect(await invoicesOf(id)).toContainEqual(expect.objectContaining({ total: -333.33 })),
    );
  }

  const job = `/api/admin/service-orders/${jobs.quoted}`;
  await post(`/api/service-orders/${jobs.quoted}/approve`, { quoteNumber: 1 }).expect(200);
  await post(`${job}/steps`, { state: 'ready' }).expect(200);
  await shop.pay({ id: jobs.quoted, total: 413.33 });
  await shop.becomes(jobs.quoted, { paymentState: 'paid' });
  await post(`${job}/steps`, { state: 'collected' }).expect(200);

  await post('/api/admin/privacy/erase', { email: 'paypal@test.example' }).expect(200);
  await shop.query('svc-orders', 'DELETE FROM pause');
  await shop.runOutOfTime(orders.noCounty);
  await shop.becomes(orders.noCounty, { cancelReason: 'expired' });
});

test("its month downloads whole, and its receipts come to the ledger's", async () => {
  const month = dayOf((await get('/api/admin/invoices')).at(-1).issuedAt).slice(0, 7);
  const [from, to] = spanOf(month).map(dayOf);
  expect(String(await get(`/api/admin/accounting/${month}`))).toMatch(
    /saga\/1-iesiri[^]*saga\/3-incasari[^]*xml\//,
  );
  expect((await get(`/api/admin/accounting/${month}/receipts`)).total).toBe(
    (await get(`/api/admin/sales?from=${from}&to=${to}`)).total.revenue,
  );
});

test('doctor finds nothing wrong', async () => {
  const { POSTGRES_URL } = shop.wiring();
  await eventually(async () => {
    const { exitCode, output } = await rigshop(['doctor'], {
      POSTGRES_URL,
      NAMESPACE: shop.config.NAMESPACE,
    });
    expect([exitCode, output]).toEqual([0, expect.not.stringContaining('catching up')]);
  });
});

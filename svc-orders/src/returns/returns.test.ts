import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { sampleOrder, sampleSettings } from '@rigshop/infra/testing/samples';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { newOrder } from '../lifecycle/new-order';
import { withdraw } from './withdraw';

const IBAN = 'RO49AAAA1B31007593840000';
const BUYER = { email: 'buyer@test.example', fullName: 'Cumpărător de Test' };

let shop: TestShop;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'], {
    RATE_LIMITS: 'on',
    TRUST_PROXY: '127.0.0.1',
  });
});
afterAll(() => shop.close());

const declare = (orderNumber: string, fields = {}) =>
  shop
    .guest()
    .post('/api/withdrawals')
    .send({ orderNumber, ...BUYER, ...fields });
const staffCall = (id: string, call: string, body: object) =>
  shop.staff.post(`/api/admin/orders/${id}/${call}`).send(body);
const counts = (product: number, stock: object) =>
  eventually(async () => expect(await shop.stockOf(product)).toEqual(stock));

async function paidOrder(...steps: string[]) {
  const product = await shop.addProduct({ price: 100, stock: 3 });
  const order = await shop.buy(product, {}, 3);
  await shop.pay(order);
  await shop.becomes(order.id, { status: 'completed' });
  for (const state of steps) await staffCall(order.id, 'fulfilment', { state }).expect(200);
  return { ...order, product };
}

test('a return is declared, received, restocked in part and refunded', async () => {
  const { id, buyer, product } = await paidOrder('shipped', 'delivered');
  const lines = [{ line: 0, quantity: 2 }];
  const repeats = await atOnce(3, () =>
    declare(` #${id}`, { email: 'Buyer@Test.example ', lines }).set('idempotency-key', 'click').expect(201),
  );
  const request = repeats[0]?.body;
  expect(request).toMatchObject({ state: 'requested', basis: 'statutory', needsIban: true });
  expect(
    (
      await declare(id, {
        lines: [
          { line: 0, quantity: 1 },
          { line: 0, quantity: 1 },
        ],
      }).expect(409)
    ).body.code,
  ).toBe('quantity_exceeded');

  const giveIban = (iban: string) =>
    buyer.post(`/api/orders/${id}/returns/${request.id}/iban`).send({ iban });
  await giveIban('RO49AAAA1B31007593840001').expect(400);
  expect((await giveIban('ro49 aaaa 1b31 0075 9384 0000').expect(200)).body.returns).toMatchObject([
    { iban: 'RO49…0000', needsIban: false },
  ]);
  expect((await shop.staff.get('/api/admin/returns?state=open')).body).toMatchObject([
    { id: request.id, iban: IBAN },
  ]);

  const one = { lines: [{ line: 0, quantity: 1 }] };
  await staffCall(id, 'restock', one).expect(409);
  await staffCall(id, `returns/${request.id}`, { state: 'received' }).expect(200);
  await atOnce(3, () => staffCall(id, 'restock', one).set('idempotency-key', 'inspected').expect(200));
  await counts(product, { stock: 1, reserved: 0, sold: 2 });

  const refunds = await atOnce(2, () =>
    shop.staff.post(`/api/admin/payments/${id}/refunds`).send({ lines, returnId: request.id }),
  );
  expect(refunds.filter(({ ok }) => ok)).toHaveLength(1);
  await shop.becomes(id, { paymentState: 'partly_refunded', amountRefunded: 200, flags: [] });
  const { body } = await shop.staff.get(`/api/admin/orders/${id}`);
  expect(body).toMatchObject({
    returns: [{ state: 'refunded' }],
    items: [{ returnable: 1, restocked: 1, restockable: 1 }],
  });
});

test('a withdrawal before dispatch covers the whole order, holds the parcel, and ends with the refund', async () => {
  const { id } = await paidOrder();
  const [first, again] = await atOnce(2, () => declare(id).expect(201));
  expect([first?.body.lines, first?.body.id]).toEqual([
    [{ line: 0, name: 'Test PC', quantity: 3, serials: [] }],
    again?.body.id,
  ]);
  await shop.becomes(id, { flags: ['return_open'], nextSteps: ['cancelled'] });
  await staffCall(id, 'fulfilment', { state: 'cancelled' }).expect(200);
  await shop.becomes(id, { flags: ['paid_but_cancelled', 'return_open'] });
  await shop.staff.post(`/api/admin/payments/${id}/refunds`).send({ surplus: true }).expect(201);
  await shop.becomes(id, { flags: [], amountRefunded: 360 });
  expect((await declare(id).expect(409)).body.code).toBe('not_withdrawable');
});

test('a returned unit is refunded and restocked once, whether or not the refund names its return', async () => {
  const { id } = await paidOrder('shipped');
  const { body: request } = await declare(id, { lines: [{ line: 0, quantity: 2 }] }).expect(201);
  await staffCall(id, `returns/${request.id}`, { state: 'received' }).expect(200);
  const refund = (body: object) => shop.staff.post(`/api/admin/payments/${id}/refunds`).send(body);
  await refund({ lines: [{ line: 'delivery' }], returnId: request.id }).expect(201);
  await refund({ lines: [{ line: 0 }] }).expect(201);
  await refund({ lines: [{ line: 0, quantity: 2 }], returnId: request.id }).expect(409);
  await shop.becomes(id, { amountRefunded: 160, flags: ['return_open'] });
  const { body } = await staffCall(id, `returns/${request.id}`, { state: 'closed' }).expect(200);
  expect(body.items).toMatchObject([{ restockable: 2 }]);
});

test("a repeat can add a missing IBAN, and only the order's own buyer can replace one", async () => {
  const { id, buyer } = await paidOrder('shipped');
  const other = 'RO66BACX0000001234567890';
  await declare(id).expect(201);
  expect((await declare(id, { iban: IBAN }).expect(201)).body).toMatchObject({
    iban: 'RO49…0000',
    ibanUnconfirmed: true,
  });
  await declare(id, { iban: other }).expect(403);
  const { body } = await buyer
    .post('/api/withdrawals')
    .send({ orderNumber: id, ...BUYER, iban: other })
    .expect(201);
  expect(body).toMatchObject({ iban: 'RO66…7890', ibanUnconfirmed: false });
});

test("an IBAN that came on a number and an e-mail reaches staff only once the order's link confirms it", async () => {
  const { id, buyer } = await paidOrder();
  const stranger = shop.guest();
  const declared = { orderNumber: id, ...BUYER, iban: IBAN };
  const { body: request } = await stranger.post('/api/withdrawals').send(declared).expect(201);
  const seenBy = async (who: typeof buyer, path = '/api/orders') =>
    (await who.get(`${path}/${id}`)).body.returns[0];
  const waiting = { state: 'requested', ibanUnconfirmed: true, needsIban: true };
  await shop.becomes(id, { flags: ['return_open'], nextSteps: ['cancelled'] });

  const path = `/api/orders/${id}/returns/${request.id}/iban`;
  await stranger.post(path).send({ iban: IBAN }).expect(403);
  await stranger.post('/api/withdrawals').send(declared).expect(201);
  expect(await seenBy(stranger)).toMatchObject({ ...waiting, iban: 'RO49…0000' });
  expect(await seenBy(shop.staff, '/api/admin/orders')).toMatchObject({ ...waiting, iban: null });
  expect(await seenBy(buyer)).toMatchObject({ ...waiting, iban: IBAN });

  await buyer.post(path).send({ iban: IBAN }).expect(200);
  await stranger.post('/api/withdrawals').send(declared).expect(201);
  expect(await seenBy(shop.staff, '/api/admin/orders')).toMatchObject({
    iban: IBAN,
    ibanUnconfirmed: false,
    needsIban: false,
  });
});

test('an IBAN must be confirmed again once the e-mail is corrected, since the wrong mailbox may have given it', async () => {
  const { id, buyer } = await paidOrder('shipped');
  const declared = { orderNumber: id, ...BUYER, iban: IBAN };
  await buyer.post('/api/withdrawals').send(declared).expect(201);
  const corrected = async (fields: object) =>
    (await shop.staff.patch(`/api/admin/orders/${id}`).send(fields).expect(200)).body.returns[0];
  expect(await corrected({ phone: '0700000001' })).toMatchObject({ iban: IBAN });
  expect(await corrected({ email: 'meant@test.example' })).toMatchObject({
    iban: null,
    ibanUnconfirmed: true,
    needsIban: true,
  });
});

test('a job that is withdrawn from before it is paid is not handed over until staff decide', async () => {
  const booking = { ...BUYER, phone: '0700000000', serviceId: 1 };
  const { id } = (await shop.guest().post('/api/service-orders').send(booking).expect(201)).body;
  const job = (call: string, body: object) =>
    shop.staff.post(`/api/admin/service-orders/${id}/${call}`).send(body);
  const order = await shop.order(id);
  await job('intake', { device: 'PC' }).expect(200);
  await job('steps', { state: 'ready' }).expect(200);
  const { body: request } = await declare(id).expect(201);
  await job('steps', { state: 'collected' }).expect(409);
  await shop.pay(order);
  await shop.becomes(id, { flags: ['paid_but_cancelled', 'return_open'] });
  await staffCall(id, `returns/${request.id}`, { state: 'closed' }).expect(200);
  await shop.becomes(id, { status: 'completed' });
  await job('steps', { state: 'collected' }).expect(200);
});

test('a rejection needs its reason, and frees the units', async () => {
  const { id } = await paidOrder('shipped');
  const { body: request } = await declare(id).expect(201);
  await staffCall(id, `returns/${request.id}`, { state: 'rejected' }).expect(400);
  const { body } = await staffCall(id, `returns/${request.id}`, {
    state: 'rejected',
    note: 'Made to order',
  }).expect(200);
  expect(body.items[0].returnable).toBe(3);
  await staffCall(id, `returns/${request.id}`, { state: 'received' }).expect(409);
});

test.each([
  ['refused', 200, 3],
  ['lost', 409, 0],
])('a %s parcel ends the sale, and only what came back goes on sale', async (state, status, stock) => {
  const { id, product } = await paidOrder('shipped', state);
  await shop.becomes(id, { status: 'cancelled', flags: ['paid_but_cancelled'] });
  await staffCall(id, 'restock', { lines: [{ line: 0, quantity: 3 }] }).expect(status);
  await staffCall(id, 'restock', { lines: [{ line: 0, quantity: 1 }] }).expect(409);
  await counts(product, { stock, reserved: 0, sold: 3 - stock });
});

test('a lookup grants reading and no change', async () => {
  const { id } = await shop.buy(await shop.addProduct());
  const visitor = shop.guest();
  await visitor
    .post('/api/order-lookups')
    .send({ orderNumber: Number(id), email: BUYER.email })
    .expect(200);
  expect((await visitor.get(`/api/orders/${id}`).expect(200)).body.readOnly).toBe(true);
  for (const path of [`/api/orders/${id}/cancel`, `/api/payments/${id}/attempts`])
    expect((await visitor.post(path).expect(403)).body.code).toBe('link_required');
});

test('a wrong e-mail and an unknown order get one answer, and guessing is stopped however the path is written', async () => {
  const { id } = await shop.buy(await shop.addProduct());
  const guess = (path: string, fields: object) =>
    shop
      .guest()
      .post(path)
      .set('x-forwarded-for', '192.0.2.9')
      .send({ orderNumber: id, ...BUYER, ...fields });
  const replies = await atOnce(14, (index) =>
    guess(['/api/withdrawals', '/api/order-lookups/', '/api/withdrawals?a=1'][index % 3], {
      email: `${index}@test.example`,
      orderNumber: index % 2 ? id : `# ${id}`,
    }),
  );
  const refusals = replies.filter(({ status }) => status === 404).map(({ text }) => text);
  expect([refusals.length, new Set(refusals).size]).toEqual([10, 1]);
  expect((await guess('/api/withdrawals', { orderNumber: '1' }).expect(404)).text).toBe(refusals[0]);
  await guess('/api/withdrawals', {}).expect(429);
  await declare(id).expect(201);
});

test('a withdrawal that is edited and sent again with its key is told of the first, and declares no second', async () => {
  const { id } = await shop.buy(await shop.addProduct(), {}, 2);
  const send = (reason: string, key = 'lost reply') =>
    declare(id, { lines: [{ line: 0, quantity: 1 }], reason }).set('idempotency-key', key);
  const { body: first } = await send('Too loud').expect(201);
  expect((await send('Too loud, and hot').expect(422)).body.code).toBe('idempotency_key_reused');
  expect((await send('Too loud').expect(201)).body.id).toBe(first.id);
  expect((await send('Too loud', 'the other unit').expect(201)).body.id).not.toBe(first.id);
});

test("a neighbour's typos block no withdrawal, and guesses in the buyer's name do not block the buyer's browser", async () => {
  const product = await shop.addProduct();
  const [first, second] = [await shop.buy(product), await shop.buy(product)];
  const fromTheBlock = (orderNumber: string, email: string, browser = shop.guest()) =>
    browser
      .post('/api/withdrawals')
      .set('x-forwarded-for', '192.0.2.10')
      .send({ ...BUYER, orderNumber, email });
  const typos = (email: string) => atOnce(11, (index) => fromTheBlock(`1000000${index}`, email));

  expect((await typos('neighbour@test.example')).filter(({ status }) => status === 429)).toHaveLength(1);
  await fromTheBlock(first.id, BUYER.email).expect(201);
  await typos(BUYER.email);
  await fromTheBlock(second.id, BUYER.email).expect(429);
  await fromTheBlock(second.id, BUYER.email, second.buyer).expect(201);
});

test("the 14 days count from the handover and end on a working day, and a company has only the shop's own period", () => {
  const sample = sampleOrder('10000001');
  const declaredOn = (day: string, company: object | null = null) => {
    const placed = newOrder({ ...sample, details: { ...sample.details, company } as never }, null);
    // A Saturday in Bucharest, so the fourteenth day is one too.
    const order = { ...placed, shipments: [{ handedOverAt: '2027-02-05T22:30:00Z' }] };
    const moment = { now: new Date(`${day}T12:00Z`), settings: sampleSettings };
    return withdraw('id', { orderNumber: '', ...BUYER, reason: '', iban: undefined }, moment)(order)?.fields
      .returns?.[0];
  };
  expect(
    ['2027-02-22', '2027-02-23', '2027-03-08', '2027-03-09'].map((day) => declaredOn(day)?.basis),
  ).toEqual(['statutory', 'policy', 'policy', 'late']);
  expect(declaredOn('2027-02-10', { name: 'Test SRL' })).toMatchObject({
    basis: 'policy',
    refundBy: '2027-02-24',
  });
});

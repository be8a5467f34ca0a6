import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments']);
  product = await shop.addProduct({ price: 940 });
});
afterAll(() => shop.close());

const record = (id: string, amount: unknown) =>
  shop.staff.post(`/api/admin/orders/${id}/payments`).send({ method: 'banktransfer', amount });

test.each([
  ['pickup', ['card', 'cash']],
  ['delivery', ['card']],
])('of a cash order for %s, the till takes %j', async (deliveryMethod, tillMethods) => {
  const { id } = await shop.buy(product, { deliveryMethod, paymentMethod: 'cash' });
  expect(await shop.account(id)).toMatchObject({ likelyMethod: 'cash', tillMethods });
});

test('an order is paid only when its ledger covers it to the ban', async () => {
  const { id } = await shop.buy(product);
  await record(id, 999.99).expect(201);
  await shop.becomes(id, { paymentState: 'partly_paid', status: 'pending', amountDue: 0.01 });
  await record(id, 0.01).expect(201);
  await shop.becomes(id, { paymentState: 'paid', status: 'completed', flags: [] });
});

test('payments recorded at once all count', async () => {
  const { id } = await shop.buy(product);
  await atOnce(10, () => record(id, 100.1).expect(201));
  await shop.becomes(id, { amountPaid: 1001, flags: ['overpaid'] });
});

test('a receipt that is sent again with its key moves money once', async () => {
  const { id } = await shop.buy(product);
  const replies = await atOnce(10, () => record(id, 1000).set('idempotency-key', 'receipt').expect(201));
  expect(new Set(replies.map(({ body }) => body.id)).size).toBe(1);
  await record(id, 500).set('idempotency-key', 'receipt').expect(422);
  await shop.staff.get(`/api/admin/orders/${id}/payments`).expect('x-total-count', '1');
});

test('money for a cancelled order is recorded and put before staff, and the order stays cancelled', async () => {
  const { id, buyer } = await shop.buy(product);
  await buyer.post(`/api/orders/${id}/cancel`).expect(200);
  await record(id, 1000).expect(201);
  await shop.becomes(id, { status: 'cancelled', amountPaid: 1000, flags: ['paid_but_cancelled'] });
});

test('an amount that is not money, or an order that does not exist, records nothing', async () => {
  const { id } = await shop.buy(product);
  for (const amount of [0, -5, 1.005, '1.000', '10,50', null, 1e21]) await record(id, amount).expect(400);
  await record(id, 10).send({ currency: 'EUR' }).expect(400);
  await record('00000000', 10).expect(404);
  await shop.staff.get(`/api/admin/orders/${id}/payments`).expect('x-total-count', '0');
});

test('the audit log says who recorded it', async () => {
  const { id } = await shop.buy(product);
  await record(id, 12.5).expect(201);
  const entry = {
    action: 'payment.record',
    subject: id,
    staffEmail: 'owner@test.example',
    details: { method: 'banktransfer', amount: 12.5 },
  };
  await eventually(async () =>
    expect((await shop.staff.get('/api/admin/audit')).body).toContainEqual(expect.objectContaining(entry)),
  );
});

const correct = (id: string, paymentId: string) =>
  shop.staff.post(`/api/admin/payments/${id}/corrections`).send({ paymentId, reason: 'Wrong order' });

test('a mistaken receipt is reversed by one more row, and the order is unpaid again', async () => {
  const { id } = await shop.buy(product);
  const { body: mistake } = await record(id, 1000).expect(201);
  await shop.becomes(id, { status: 'completed' });
  await atOnce(3, () => correct(id, mistake.id).expect(201));
  await shop.becomes(id, {
    status: 'pending',
    paymentState: 'unpaid',
    amountDue: 1000,
    nextSteps: ['cancelled'],
  });
  const { body: rows } = await shop.staff.get(`/api/admin/orders/${id}/payments`);
  expect(rows).toMatchObject([
    { kind: 'correction', amount: -1000, totalReceived: 0, correctable: false },
    { kind: 'receipt', amount: 1000, correctable: false },
  ]);
  await correct(id, rows[0].id).expect(409);
});

test('a receipt that a refund has drawn on stands, and a refund that was never sent is owed again', async () => {
  const { id } = await shop.buy(product);
  const { body: receipt } = await record(id, 1100).expect(201);
  await shop.staff.post(`/api/admin/payments/${id}/refunds`).send({ surplus: true }).expect(201);
  expect((await correct(id, receipt.id).expect(409)).body.code).toBe('not_correctable');
  const [refund] = (await shop.staff.get(`/api/admin/orders/${id}/payments`)).body;
  await correct(id, refund.id).expect(201);
  await shop.becomes(id, { status: 'completed', amountRefunded: 0, flags: ['refund_failed'] });
});

test('the counter takes a card above the cash ceiling, and keeps the number of the fiscal receipt', async () => {
  const { id, total } = await shop.buy(product, { paymentMethod: 'cash', deliveryMethod: 'pickup' }, 11);
  expect((await record(id, total).send({ method: 'cash' }).expect(422)).body.code).toBe(
    'cash_ceiling_exceeded',
  );
  const { body } = await record(id, total).send({ method: 'card', fiscalReceipt: '0042' }).expect(201);
  expect(body.fiscalReceipt).toBe('0042');
});

test("a month's rows open in Romanian Excel, on Bucharest's days and with text as text", async () => {
  const { id } = await shop.buy(product);
  await record(id, 1234.5).send({ reference: '=SUM(A1); "Ș"' }).expect(201);
  await shop.staff.post(`/api/admin/payments/${id}/refunds`).send({ surplus: true }).expect(201);
  await shop.query(
    'svc-payments',
    "UPDATE ledger SET recorded_at = '2020-12-31T22:30Z' WHERE order_id = $1",
    [id],
  );
  const month = async (name: string) =>
    (await shop.staff.get(`/api/admin/ledger/${name}`).expect(200)).text.split('\r\n');
  expect(await month('2021-01')).toEqual([
    expect.stringMatching(/^\ufeffMetodă;Data;Comanda;Tip;/),
    `Transfer bancar;01.01.2021;${id};Încasare;1234,50;;;;"'=SUM(A1); ""Ș""";;owner@test.example;`,
    `Transfer bancar;01.01.2021;${id};Restituire;;234,50;;;;;owner@test.example;`,
    '',
  ]);
  expect(await month('2020-12')).toHaveLength(2);
});

const fulfil = (id: string, state: string) =>
  shop.staff.post(`/api/admin/orders/${id}/fulfilment`).send({ state }).expect(200);

test('a transfer for a ramburs parcel on its way is flagged, whole or part, and the courier’s payout is not', async () => {
  const ramburs = () => shop.buy(product, { paymentMethod: 'cash' });
  const [early, payout, late, whole, part] = await atOnce(5, ramburs);
  await record(early.id, 400).expect(201);
  for (const { id } of [early, payout, late, whole, part]) await fulfil(id, 'shipped');
  await fulfil(late.id, 'delivered');
  await record(early.id, 600).send({ method: 'cash' }).expect(201);
  await record(payout.id, 1000).send({ method: 'cash' }).expect(201);
  await record(late.id, 1000).expect(201);
  await record(whole.id, 1000).expect(201);
  await record(part.id, 400).expect(201);
  await shop.becomes(whole.id, { flags: ['paid_after_dispatch'] });
  await shop.becomes(part.id, { flags: ['partly_paid', 'paid_after_dispatch'] });
  for (const { id } of [early, payout, late]) expect((await shop.account(id)).alerts).toEqual([]);
});

test('two clerks who record a transfer from the same view record it once', async () => {
  const { id } = await shop.buy(product);
  const replies = await atOnce(2, () => record(id, 1000).send({ expectedOutstanding: 1000 }));
  expect(new Set(replies.map(({ body }) => body.code))).toEqual(new Set([undefined, 'balance_changed']));
  expect((await shop.account(id)).received).toBe(1000);
});

async function counterSale() {
  const { body } = await shop.staff
    .post('/api/admin/orders')
    .send({ items: [{ productId: product, quantity: 1 }], fullName: 'Client de Test' })
    .expect(201);
  return body.order.id as string;
}
const ringUp = (id: string, fiscalReceipt: string, method = 'cash', amount = 940) =>
  record(id, amount).send({ method, fiscalReceipt });

test('a counter sale that went through the till needs no address, and no flag', async () => {
  const id = await counterSale();
  await ringUp(id, '7').expect(201);
  await fulfil(id, 'picked_up');
  await shop.becomes(id, { flags: [] });
  await shop.staff.get(`/api/admin/orders?flag=any&search=${id}`).expect('x-total-count', '0');
});

test('a fiscal receipt is found by its number, however either was typed', async () => {
  const sales = await atOnce(3, counterSale);
  for (const [at, number] of ['BF 000731', 'Z12/0731', '1731'].entries())
    await ringUp(sales[at], number).expect(201);
  const found = async (search: string) =>
    (await shop.staff.get('/api/admin/fiscal-receipts').query({ search }).expect(200)).body.map(
      ({ orderId }) => orderId,
    );

  for (const search of ['731', '0731', 'bon fiscal nr. 731'])
    expect(await found(search)).toEqual([sales[1], sales[0]]);
  expect(await found('z 12-731')).toEqual([sales[1]]);
  for (const search of ['73', '2/731', 'rig 731', '12', '.*', '']) expect(await found(search)).toEqual([]);
});

test('a day takes a fiscal receipt once, however it is typed, and another day or till has its own', async () => {
  const sales = await atOnce(5, counterSale);
  const spellings = ['118', '0118', 'BF 000118', 'bon fiscal nr. 118', '#118 '];
  const replies = await atOnce(5, (at) => ringUp(sales[at], spellings[at]));
  const [taken, ...twice] = replies.filter(({ ok }) => ok).map(({ body }) => body);
  expect(twice).toEqual([]);
  expect(replies.find(({ ok }) => !ok)?.body).toMatchObject({
    code: 'fiscal_receipt_taken',
    message: expect.stringContaining(taken.orderId),
  });

  const [otherTill, afterReversal, nextDay, split] = sales.filter((id) => id !== taken.orderId);
  await ringUp(otherTill, '2/118').expect(201);
  await correct(taken.orderId, taken.id).expect(201);
  await ringUp(afterReversal, '118').expect(201);
  const backdate = "UPDATE ledger SET recorded_at = recorded_at - interval '25 hours' WHERE order_id = $1";
  await shop.query('svc-payments', backdate, [afterReversal]);
  await ringUp(nextDay, '118').expect(201);

  await ringUp(split, '119', 'cash', 400).expect(201);
  await ringUp(split, '119', 'cash', 400).expect(409);
  await ringUp(split, '119', 'card', 540).expect(201);
});

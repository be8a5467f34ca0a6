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
const becomes = (id: string, fields: object) =>
  eventually(async () => expect(await shop.order(id)).toMatchObject(fields));

test('an order is paid only when its ledger covers it to the ban', async () => {
  const { id } = await shop.buy(product);
  await record(id, 999.99).expect(201);
  await becomes(id, { paymentState: 'partly_paid', status: 'pending', amountDue: 0.01 });
  await record(id, 0.01).expect(201);
  await becomes(id, { paymentState: 'paid', status: 'completed', flags: [] });
});

test('payments recorded at once all count', async () => {
  const { id } = await shop.buy(product);
  await atOnce(10, () => record(id, 100.1).expect(201));
  await becomes(id, { amountPaid: 1001, flags: ['overpaid'] });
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
  await becomes(id, { status: 'cancelled', amountPaid: 1000, flags: ['paid_but_cancelled'] });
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

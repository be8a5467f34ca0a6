import { atOnce } from '@rigshop/infra/testing/eventually';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { readFileSync } from 'node:fs';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'])));
afterAll(() => shop.close());

const form = { fullName: 'Client de Test', email: 'client@test.example', phone: '0700000000', serviceId: 1 };

test('a booking is one order however often it is sent, with the name and price of the catalogue', async () => {
  const visitor = shop.guest();
  const sent = {
    ...form,
    serviceName: 'Free',
    paymentMethod: 'instore',
    status: 'completed',
    pcPrice: '',
    notes: 'Nu pornește',
  };
  const replies = await atOnce(4, () =>
    visitor.post('/api/service-orders').set('idempotency-key', 'booking').send(sent).expect(201),
  );
  const [id, ...others] = new Set(replies.map(({ body }) => body.orderId));
  expect(others).toEqual([]);
  const { body } = await visitor.get(`/api/service-orders/${id}?lang=en`).expect(200);
  expect(body.order).toMatchObject({
    status: 'scheduled',
    paymentMethod: 'instore',
    serviceName: 'PC Repair',
    total: 150,
    payBy: null,
  });
  await shop.guest().get(`/api/service-orders/${id}`).expect(404);
  await visitor.post(`/api/payments/${id}/attempts`).send({ method: 'paypal' }).expect(409);
  await shop.staff.get(`/api/admin/service-orders?search=${id}`).expect('x-total-count', '1');
  await shop.staff.get(`/api/admin/orders?search=${id}`).expect('x-total-count', '0');
});

test('an assembly needs the price of the PC, and an unknown service is not found', async () => {
  const book = (fields: object) =>
    shop
      .guest()
      .post('/api/service-orders')
      .send({ ...form, ...fields });
  expect((await book({ serviceId: 3 }).expect(400)).body.fields).toEqual({
    pcPrice: 'PC price is required for custom PC assembly',
  });
  expect((await book({ serviceId: 3, pcPrice: 4500.5 }).expect(201)).body.order.pcPrice).toBe(4500.5);
  await book({ serviceId: 12 }).expect(404);
});

test("a cart's service is booked once its service order exists, and only by that order's buyer", async () => {
  const buyer = shop.guest();
  const cart = orderFor([[await shop.addProduct(), 1]]);
  const { body: placed } = await buyer
    .post('/api/orders')
    .send({ ...cart, cartItems: [...cart.cartItems, { id: 1, type: 'service', quantity: 1 }] });
  const booked = async () => (await buyer.get(`/api/orders/${placed.id}`)).body.items[1].serviceOrderId;
  await shop
    .guest()
    .post('/api/service-orders')
    .send({ ...form, productOrderId: placed.id })
    .expect(201);
  expect(await booked()).toBeNull();
  const { body } = await buyer
    .post('/api/service-orders')
    .send({ ...form, productOrderId: placed.id })
    .expect(201);
  expect(await booked()).toBe(body.id);
});

test('a licence key is readable only by staff who ask, and is erased when the job closes', async () => {
  const licenseKey = 'AAAAA-SECRET-KEY';
  const { body, text } = await shop
    .guest()
    .post('/api/service-orders')
    .send({ ...form, serviceId: 2, licenseKey })
    .expect(201);
  const stored = await shop.query(
    'svc-orders',
    'SELECT orders::text FROM orders UNION SELECT jobs::text FROM jobs UNION SELECT envelope::text FROM outbox',
  );
  const log = readFileSync(`${shop.config.DATA_DIR}/logs/svc-orders.log`, 'utf8');
  expect(text + JSON.stringify(stored) + log).not.toContain('SECRET');

  const reveal = () => shop.staff.post(`/api/admin/service-orders/${body.id}/license-key`);
  await reveal().expect(200, { licenseKey });
  await shop.pay(body.order);
  await shop.becomes(body.id, { paymentState: 'paid' });
  await shop.staff.post(`/api/admin/service-orders/${body.id}/intake`).send({ device: 'PC' }).expect(200);
  for (const state of ['ready', 'collected'])
    await shop.staff.post(`/api/admin/service-orders/${body.id}/steps`).send({ state }).expect(200);
  await reveal().expect(200, { licenseKey: null });
});

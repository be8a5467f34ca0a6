import { eventually } from '@rigshop/infra/testing/eventually';
import { placesAreRead } from '@rigshop/infra/testing/places';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

const SMALL = { weightKg: 1, lengthCm: 20, widthCm: 10, heightCm: 5 };
const [EASYBOX, CARDLESS, VANISHING, FANBOX] = [
  'sameday-1001',
  'sameday-1002',
  'sameday-1003',
  'fan-F1000001',
];
const FAULTS = { cardlessLockers: ['1002'] };

let shop: TestShop;
let mouse: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'], {}, { couriers: true });
  mouse = await shop.addProduct({ price: 100, ...SMALL });
  await placesAreRead(shop);
  shop.couriers.fault('sameday', FAULTS);
  await refreshed('id = $1 AND NOT takes_ramburs', CARDLESS, 1);
});
afterAll(() => shop.close());

async function refreshed(where: string, id: string, count: number) {
  await shop.query('svc-orders', `UPDATE place_lists SET due_at = now() WHERE courier = 'sameday'`);
  await eventually(async () =>
    expect(await shop.query('svc-orders', `SELECT FROM lockers WHERE ${where}`, [id])).toHaveLength(count),
  );
}

const to = (lockerId, more = {}) => ({ deliveryMethod: 'locker', lockerId, address: null, ...more });
const place = (product, orderData) =>
  shop
    .guest()
    .post('/api/orders')
    .send(orderFor([[product, 1]], orderData));
const quote = async (id, more = {}, quantity = 1) =>
  (
    await shop
      .guest()
      .post('/api/quotes')
      .send({ cartItems: [{ id, quantity }], ...more })
      .expect(200)
  ).body;
const payBy = ({ id, buyer }, paymentMethod) =>
  buyer.post(`/api/orders/${id}/payment-method`).send({ paymentMethod });

test('the chosen locker survives a change of method, a card payment and a reload', async () => {
  const { body: listed } = await shop.guest().get('/api/lockers?search=alba+iulia').expect(200);
  const { address, ...locker } = listed.find(({ id }) => id === EASYBOX);
  const order = await shop.buy(mouse, to(locker.id));
  await payBy(order, 'cash').expect(200);
  const payment = await shop.startPayment(order, 'googlepay');
  await order.buyer.get(shop.providers.choose(payment, 'approve'));
  await shop.becomes(order.id, { paymentState: 'paid' });

  expect((await order.buyer.get(`/api/orders/${order.id}`)).body.order).toMatchObject({
    deliveryMethod: 'locker',
    paymentMethod: 'googlepay',
    locker,
    shippingAddress: address,
    deliveryFee: 60,
  });
});

test("the invoice goes to the buyer's own address, or waits for one", async () => {
  const billed = async (more) =>
    (await place(mouse, to(EASYBOX, more)).expect(201)).body.order.billingAddress;
  const billingAddress = { address: 'Strada Facturii 2', city: 'Arad', county: 'Arad' };
  expect(await billed({})).toBeNull();
  expect(await billed({ address: 'Strada Mea 1' })).toBe('Strada Mea 1, Cluj-Napoca, Cluj');
  expect(await billed({ address: 'Strada Mea 1', billingAddress })).toBe('Strada Facturii 2, Arad, Arad');
});

test('each refusal has its own code or field, and holds no stock', async () => {
  const heavy = await shop.addProduct({ ...SMALL, weightKg: 25, stock: 5 });
  const refusal = async (orderData) => {
    const { status, body } = await place(heavy, orderData);
    return [status, ...Object.keys(body.fields ?? { [body.code]: '' })].join(' ');
  };
  expect(await refusal(to('sameday-0'))).toBe('422 locker_unknown');
  expect(await refusal(to(EASYBOX))).toBe('422 locker_too_small');
  expect(await refusal(to(null, { phone: '021 310 00 00' }))).toBe('400 orderData.lockerId orderData.phone');
  expect((await place(mouse, to(CARDLESS, { paymentMethod: 'cash' }))).body.code).toBe(
    'locker_takes_no_ramburs',
  );
  expect(await shop.stockOf(heavy)).toMatchObject({ stock: 5, reserved: 0 });
  await place(heavy, to(FANBOX, { phone: '0213100000 / +40 700 000 000' })).expect(201);
});

test('ramburs cannot be chosen later at a locker that takes none', async () => {
  const order = await shop.buy(mouse, to(CARDLESS));
  expect((await payBy(order, 'cash').expect(422)).body.code).toBe('locker_takes_no_ramburs');
  expect(await shop.order(order.id)).toMatchObject({ paymentMethod: 'banktransfer' });
});

test('a draft and an order by staff take a locker too', async () => {
  const buyer = shop.guest();
  const common = { fullName: 'Ana Pop', deliveryMethod: 'locker', lockerId: FANBOX, paymentMethod: 'cash' };
  const flat = { ...common, contactEmail: 'ana@test.example', contactPhone: '0700000000' };
  await buyer
    .post('/api/orders')
    .send({ ...flat, lockerId: 'fan-0' })
    .expect(422);
  const { body: draft } = await buyer.post('/api/orders').send(flat).expect(201);
  const items = [{ productId: mouse, quantity: 1 }];
  const { body: placed } = await buyer.post(`/api/orders/${draft.id}/items`).send({ items }).expect(201);

  const byPhone = { ...common, phone: '0700000000', items };
  const { body: refused } = await shop.staff.post('/api/admin/orders').send(byPhone).expect(400);
  expect(Object.keys(refused.fields)).toEqual(['email']);
  const { body: entered } = await shop.staff
    .post('/api/admin/orders')
    .send({ ...byPhone, email: 'ana@test.example' })
    .expect(201);
  for (const { order } of [draft, placed, entered])
    expect(order).toMatchObject({ locker: { id: FANBOX, courier: 'fan' }, billingAddress: null });
});

test('a quote says whether lockers are offered, and what the chosen one takes', async () => {
  expect((await quote(mouse)).lockers).toBeNull();
  expect((await quote(mouse, { withLockers: true })).lockers).toEqual({
    problem: null,
    box: { grams: 1000, length: 20, width: 10, height: 5 },
    chosen: null,
  });
  expect((await quote(mouse, { withLockers: true }, 31)).lockers.problem).toBe('too_big');
  const { lockers } = await quote(mouse, { deliveryMethod: 'locker', lockerId: CARDLESS }, 21);
  expect(lockers).toMatchObject({
    problem: null,
    chosen: { id: CARDLESS, fits: false, takesRamburs: false },
  });
});

test("an order costs what was quoted, by its method, its weight and its locker's county", async () => {
  const setFees = (delivery) => shop.staff.patch('/api/admin/settings').send({ delivery }).expect(200);
  await setFees({ lockerFee: 14.99, weightSteps: [{ aboveKg: 2, surcharge: 5 }], expressFee: 30 });
  const [inBucharest] = (await shop.guest().get('/api/lockers?search=sector+3')).body;
  for (const [choice, quantity, fee] of [
    [to(EASYBOX, { express: true, county: 'București' }), 2, 14.99],
    [to(EASYBOX), 3, 19.99],
    [to(inBucharest.id), 3, 0],
    [{ deliveryMethod: 'delivery' }, 3, 65],
  ]) {
    const { id } = await shop.buy(mouse, choice, quantity);
    expect([(await quote(mouse, choice, quantity)).deliveryFee, (await shop.order(id)).deliveryFee]).toEqual([
      fee,
      fee,
    ]);
  }
  await setFees({ lockerFee: null, weightSteps: [], expressFee: null });
});

test('an order whose reply was lost is found again after its locker has vanished', async () => {
  const send = (key) => place(mouse, to(VANISHING)).set('idempotency-key', key);
  const { body: first } = await send('first').expect(201);
  shop.couriers.fault('sameday', { ...FAULTS, vanishedLockers: ['1003'] });
  await refreshed('id = $1', VANISHING, 0);
  expect((await send('first').expect(201)).body).toEqual(first);
  await send('second').expect(422);
});

test('a foreign phone reaches the courier with its country', async () => {
  const { id } = await shop.buy(mouse, { paymentMethod: 'cash', phone: '+49 151 2345 6789' });
  await shop.staff.post(`/api/admin/orders/${id}/shipments`).send({ courier: 'fan' });
  const { body } = shop.couriers.fan.calls.findLast(({ path }) => path === '/intern-awb');
  expect(JSON.parse(body).shipments[0].recipient.phone).toBe('004915123456789');
});

test('with both couriers down, lockers and towns are still found and ordered to', async () => {
  for (const name of ['sameday', 'fan']) shop.couriers.fault(name, { down: true });
  await shop.query('svc-orders', 'UPDATE place_lists SET due_at = now()');
  const givenUp = `SELECT FROM place_lists WHERE due_at > now() + interval '20 minutes'`;
  await eventually(async () => expect(await shop.query('svc-orders', givenUp)).toHaveLength(2));

  const [{ id }] = (await shop.guest().get('/api/lockers?search=Timișoara').expect(200)).body;
  await place(mouse, to(id)).expect(201);
  await place(mouse, {}).expect(201);
  await shop
    .guest()
    .get('/api/towns?county=TM&search=timi')
    .expect(200, [{ name: 'Timisoara' }]);
});

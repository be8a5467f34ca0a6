import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import type { Purchase } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import fc from 'fast-check';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'])));
afterAll(() => shop.close());

const step = (id: string, state: string) =>
  shop.staff.post(`/api/admin/orders/${id}/fulfilment`).send({ state });

test('a transfer ships only once it is paid, and shipping consumes its hold', async () => {
  const product = await shop.addProduct({ stock: 5 });
  const order = await shop.buy(product, {}, 2);
  expect((await step(order.id, 'shipped').expect(409)).body.code).toBe('order_not_paid');
  await shop.pay(order);
  await shop.becomes(order.id, { status: 'completed', nextSteps: ['shipped', 'cancelled'] });
  await order.buyer.post(`/api/orders/${order.id}/cancel`).expect(409);

  await shop.staff.post(`/api/orders/${order.id}/status`).send({ status: 'shipped' }).expect(200);
  await eventually(async () =>
    expect(await shop.stockOf(product)).toEqual({ stock: 3, reserved: 0, sold: 2 }),
  );
  await step(order.id, 'cancelled').expect(409);
});

test('ramburs ships unpaid', async () => {
  const { id } = await shop.buy(await shop.addProduct(), { paymentMethod: 'cash' });
  expect((await step(id, 'shipped').expect(200)).body.order).toMatchObject({
    status: 'shipped',
    paymentState: 'unpaid',
  });
});

test('shipping again corrects the tracking number', async () => {
  const { id } = await shop.buy(await shop.addProduct(), { paymentMethod: 'cash' });
  for (const parcel of [{ courier: 'FAN', trackingNumber: '111' }, { trackingNumber: '222' }]) {
    await shop.staff
      .post(`/api/admin/orders/${id}/fulfilment`)
      .send({ state: 'shipped', ...parcel })
      .expect(200);
  }
  expect(await shop.order(id)).toMatchObject({ courier: 'FAN', trackingNumber: '222' });
});

test("a buyer's word changes no money, and their cancellation returns the stock once", async () => {
  const product = await shop.addProduct({ stock: 5 });
  const { id, buyer } = await shop.buy(product);
  for (const status of ['completed', 'shipped', 'pending'])
    await buyer.post(`/api/orders/${id}/status`).send({ status }).expect(200);
  await buyer.post(`/api/orders/${id}/notify-payment`).send({ source: 'bank-transfer' }).expect(200);
  expect(await shop.order(id)).toMatchObject({ status: 'pending', paymentState: 'claimed', amountPaid: 0 });

  await atOnce(5, () => buyer.post(`/api/orders/${id}/cancel`).expect(200));
  expect(await shop.stockOf(product)).toEqual({ stock: 5, reserved: 0, sold: 0 });
});

test('a cancellation while the catalog is down returns the stock when it is back', async () => {
  const product = await shop.addProduct({ stock: 1 });
  const { id, buyer } = await shop.buy(product);
  await shop.part('svc-catalog').stop();
  await buyer.post(`/api/orders/${id}/cancel`).expect(200);
  await shop.part('svc-catalog').start();
  await eventually(async () => expect((await shop.stockOf(product)).stock).toBe(1));
});

test('after random, repeated and overlapping payments, cancellations and dispatches, every unit is accounted for', async () => {
  const actions = {
    pay: (order: Purchase) => shop.pay(order),
    cancel: ({ id, buyer }: Purchase) => buyer.post(`/api/orders/${id}/cancel`),
    cancelAsStaff: ({ id }: Purchase) => step(id, 'cancelled'),
    ship: ({ id }: Purchase) => step(id, 'shipped'),
    deliver: ({ id }: Purchase) => step(id, 'delivered'),
  };
  const plans = fc.sample(
    fc.record({
      quantity: fc.integer({ min: 1, max: 3 }),
      paymentMethod: fc.constantFrom('cash', 'cash', 'banktransfer'),
      moves: fc.array(fc.constantFrom(...Object.values(actions), actions.ship), { maxLength: 4 }),
    }),
    40,
  );
  const product = await shop.addProduct({ stock: 200 });

  const outcomes = await Promise.all(
    plans.map(async ({ quantity, paymentMethod, moves }) => {
      const order = await shop.buy(product, { paymentMethod }, quantity);
      for (const move of moves) await atOnce<unknown>(2, () => move(order));
      const { fulfilmentState: state, paymentState } = await shop.order(order.id);
      const leftUnpaid = (state === 'shipped' || state === 'delivered') && paymentState !== 'paid';
      expect(leftUnpaid && paymentMethod !== 'cash').toBe(false);
      return { quantity, state };
    }),
  );
  const units = (...states: string[]) =>
    outcomes.filter(({ state }) => states.includes(state)).reduce((sum, { quantity }) => sum + quantity, 0);
  const [reserved, sold] = [units('open'), units('shipped', 'delivered')];
  expect(Math.min(reserved, sold, units('cancelled'))).toBeGreaterThan(0);
  await eventually(async () =>
    expect(await shop.stockOf(product)).toEqual({ stock: 200 - reserved - sold, reserved, sold }),
  );
});

test('staff find an order by its number, name, e-mail or phone, however it is typed', async () => {
  const { id } = await shop.buy(await shop.addProduct(), {
    fullName: 'Țestoasă Căutată',
    email: 'found@test.example',
    phone: '0799 123 456',
  });
  for (const search of [
    `#${id}`,
    'testoasa CAUTATA',
    'Found@test.example',
    '0799123456',
    '+40 799 123 456',
    '0040799123456',
  ]) {
    const { body } = await shop.staff.get('/api/admin/orders').query({ search }).expect('x-total-count', '1');
    expect(body[0].id).toBe(id);
  }
});

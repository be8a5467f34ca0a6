import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import type { Purchase } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import fc from 'fast-check';
import pMap from 'p-map';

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

test('ramburs ships unpaid, and the courier owes the money after delivery', async () => {
  const order = await shop.buy(await shop.addProduct(), { paymentMethod: 'cash' });
  for (const state of ['confirmed', 'shipped', 'delivered']) await step(order.id, state).expect(200);
  await shop.becomes(order.id, { status: 'delivered', paymentState: 'unpaid', flags: ['courier_owes'] });
  await shop.pay(order);
  await shop.becomes(order.id, { paymentState: 'paid', flags: [] });
});

test('staff correct an address and add serial numbers, and only a new payer counts as a new billing', async () => {
  const { id } = await shop.buy(await shop.addProduct(), { county: 'Nowhere', city: 'Nowhere' }, 2);
  const correct = (body: object) => shop.staff.patch(`/api/admin/orders/${id}`).send(body);
  const billingRevision = async () =>
    (
      await shop.query<{ n: number }>(
        'svc-orders',
        'SELECT billing_revision AS n FROM orders WHERE id = $1',
        [id],
      )
    )[0]?.n;
  const address = { address: 'Strada Nouă 2', city: 'sector 3', county: 'bucuresti' };
  const { body } = await correct({
    shippingAddress: address,
    serials: [{ line: 0, serials: ['SN-A1', 'SN-B2'] }],
  }).expect(200);
  expect(body.order).toMatchObject({ flags: [], deliveryFee: 60 });
  await correct({ shippingAddress: body.addresses.shipping, billingAddress: body.addresses.billing }).expect(
    200,
  );
  expect(await billingRevision()).toBe(0);
  await atOnce(2, () => correct({ billingAddress: address }).expect(200));
  expect(await billingRevision()).toBe(1);

  await correct({ serials: [{ line: 0, serials: ['1', '2', '3'] }] }).expect(422);
  await correct({ serials: [{ line: 1, serials: ['1'] }] }).expect(400);
  await shop.staff.get('/api/admin/orders?search=sn-b2').expect('x-total-count', '1');
});

test('shipping again corrects the tracking number', async () => {
  const { id } = await shop.buy(await shop.addProduct(), { paymentMethod: 'cash' });
  for (const parcel of [{ courier: 'FAN', trackingNumber: '111' }, { trackingNumber: '222' }]) {
    await shop.staff
      .post(`/api/admin/orders/${id}/fulfilment`)
      .send({ state: 'shipped', ...parcel })
      .expect(200);
  }
  expect(await shop.order(id)).toMatchObject({
    courier: 'FAN',
    trackingNumber: '222',
    trackingUrl: 'https://www.fancourier.ro/awb-tracking/?tracking=222',
  });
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

test('after random, repeated and overlapping payments, refunds, endings and dispatches, every unit is accounted for', async () => {
  const actions = {
    pay: (order: Purchase) => shop.pay(order),
    cancel: ({ id, buyer }: Purchase) => buyer.post(`/api/orders/${id}/cancel`),
    cancelAsStaff: ({ id }: Purchase) => step(id, 'cancelled'),
    ship: ({ id }: Purchase) => step(id, 'shipped'),
    deliver: ({ id }: Purchase) => step(id, 'delivered'),
    refundOne: ({ id }: Purchase) =>
      shop.staff.post(`/api/admin/payments/${id}/refunds`).send({ lines: [{ line: 0 }] }),
    restockOne: ({ id }: Purchase) =>
      shop.staff.post(`/api/admin/orders/${id}/restock`).send({ lines: [{ line: 0, quantity: 1 }] }),
    expire: ({ id }: Purchase) => shop.runOutOfTime(id),
    reopen: ({ id }: Purchase) => shop.staff.post(`/api/admin/orders/${id}/reopen`),
  };
  const plans = fc.sample(
    fc.record({
      quantity: fc.integer({ min: 1, max: 3 }),
      paymentMethod: fc.constantFrom('cash', 'cash', 'banktransfer'),
      moves: fc.array(
        fc.constantFrom(...Object.values(actions), actions.ship, actions.pay, actions.refundOne),
        { maxLength: 6 },
      ),
    }),
    40,
  );
  const product = await shop.addProduct({ stock: 200 });

  // Eight at a time overlap as well as 40, whose queue for the one product could outlast a call's time limit.
  const ids = await pMap(
    plans,
    async ({ quantity, paymentMethod, moves }) => {
      const order = await shop.buy(product, { paymentMethod }, quantity);
      for (const move of moves) await atOnce<unknown>(2, () => move(order));
      return order.id;
    },
    { concurrency: 8 },
  );

  await eventually(async () => {
    const expected = { reserved: 0, sold: 0, restocked: 0, ended: 0 };
    for (const id of ids) {
      const { order, items } = (await shop.staff.get(`/api/admin/orders/${id}`)).body;
      expect(order.paymentSequence).toBe((await shop.account(id)).sequence);
      const place = { open: 'reserved', cancelled: 'ended' }[order.fulfilmentState as string] ?? 'sold';
      expected[place as 'sold'] += items[0].quantity - items[0].restocked;
      expected.restocked += items[0].restocked;
    }
    const { reserved, sold, restocked, ended } = expected;
    expect(Math.min(reserved, sold, restocked, ended)).toBeGreaterThan(0);
    expect(await shop.stockOf(product)).toEqual({ stock: 200 - reserved - sold, reserved, sold });
  });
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

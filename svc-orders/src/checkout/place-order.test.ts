import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import supertest from 'supertest';

let shop: TestShop;
beforeAll(
  async () =>
    (shop = await openTestShop(['svc-catalog', 'svc-orders'], {}, { processes: ['gateway', 'svc-orders'] })),
);
afterAll(() => shop.close());

const place = (body: object, key?: string) =>
  shop
    .guest()
    .post('/api/orders')
    .set(key ? { 'idempotency-key': key } : {})
    .send(body);
const ordersOf = async (email: string) =>
  (await shop.staff.get('/api/admin/orders').query({ search: email, limit: 200 })).body;
const stuckAtCommit = () =>
  eventually(async () => {
    const waiting = await shop.query(
      'svc-orders',
      `SELECT FROM pg_locks WHERE relation = 'orders'::regclass AND NOT granted`,
    );
    expect(waiting).toHaveLength(1);
  });

describe('one order for one intention', () => {
  test('20 posts at once with one key, and one more after a dropped reply, make one order and one hold', async () => {
    const id = await shop.addProduct({ stock: 50 });
    const body = orderFor([[id, 2]], { email: 'twenty@test.example' });
    const replies = await atOnce(20, () => place(body, 'twenty').expect(201));
    const retrying = shop.guest();
    const { body: late } = await retrying
      .post('/api/orders')
      .set('idempotency-key', 'twenty')
      .send(body)
      .expect(201);

    for (const reply of replies) expect(reply.body).toEqual(late);
    await retrying.get(`/api/orders/${late.id}`).expect(200);
    expect(await ordersOf('twenty@test.example')).toHaveLength(1);
    expect(await shop.stockOf(id)).toEqual({ stock: 48, reserved: 2, sold: 0 });
  });

  test('a buyer who hangs up before the commit gets that order when they send it again', async () => {
    const id = await shop.addProduct({ stock: 1 });
    const body = orderFor([[id, 1]], { email: 'hungup@test.example' });
    const release = await shop.lock('svc-orders', 'LOCK orders IN EXCLUSIVE MODE');
    const dropped = place(body, 'hung up');
    const ended = dropped.catch(() => {});
    await stuckAtCommit();
    void dropped.abort();
    await ended;
    await release();

    const { body: again } = await place(body, 'hung up').expect(201);
    expect(await ordersOf('hungup@test.example')).toMatchObject([{ id: again.id }]);
  });

  test('the same key with another body is refused, and a refusal frees its key', async () => {
    const id = await shop.addProduct({ stock: 1 });
    await place(orderFor([[id, 2]]), 'reused').expect(409);
    await place(orderFor([[id, 1]]), 'reused').expect(201);
    expect((await place(orderFor([[id, 3]]), 'reused').expect(422)).body.code).toBe('idempotency_key_reused');
  });
});

describe('through two catalog and two orders replicas', () => {
  let gateways: string[];
  beforeAll(async () => {
    const CATALOG_URL = await shop.replicate('svc-catalog');
    const ORDERS_URL = await shop.replicate('svc-orders', { CATALOG_URL });
    gateways = [shop.url, await shop.replicate('gateway', { CATALOG_URL, ORDERS_URL })];
  });

  test.each([
    [1, 20],
    [5, 50],
  ])('a stock of %i against %i buyers sells exactly that stock', async (stock, buyers) => {
    const id = await shop.addProduct({ stock });
    const email = `rush${buyers}@test.example`;
    const replies = await atOnce(buyers, (index) =>
      supertest(gateways[index % 2] ?? '')
        .post('/api/orders')
        .send(orderFor([[id, 1]], { email })),
    );

    expect(replies.filter(({ status }) => status === 201)).toHaveLength(stock);
    expect(replies.filter(({ body }) => body.code === 'out_of_stock')).toHaveLength(buyers - stock);
    expect(await ordersOf(email)).toHaveLength(stock);
    expect(await shop.stockOf(id)).toEqual({ stock: 0, reserved: stock, sold: 0 });
  });

  afterAll(() => shop.part('svc-orders-replica').stop());
});

describe('a cart that has gone stale', () => {
  test.each([
    ['sold out', { stock: 0 }, 409, 'out_of_stock', { obtainable: 0 }],
    ['unpublished', { published: false }, 422, 'not_on_sale', { onSale: false }],
    ['repriced', { price: 1100 }, 409, 'price_changed', { price: 1100 }],
  ])(
    'is refused when its product was %s, and the quote says why',
    async (_what, change, status, code, quoted) => {
      const [steady, id] = [await shop.addProduct({ stock: 3 }), await shop.addProduct({ stock: 3 })];
      const body = orderFor([
        [steady, 1],
        [id, 1],
      ]);
      const quote = async () =>
        (await shop.guest().post('/api/quotes').send({ cartItems: body.cartItems }).expect(200)).body;
      const { total: expectedTotal } = await quote();
      await shop.staff.patch(`/api/admin/products/${id}`).send(change).expect(200);

      expect((await place({ ...body, expectedTotal }).expect(status)).body.code).toBe(code);
      expect((await quote()).lines[1]).toMatchObject(quoted);
      expect(await shop.stockOf(steady)).toEqual({ stock: 3, reserved: 0, sold: 0 });
    },
  );

  test('is quoted in euro too, rounded to the cent', async () => {
    const payments = { euroRateSource: 'fixed', eurPerRon: 0.187_266 };
    await shop.staff.patch('/api/admin/settings').send({ payments }).expect(200);
    const { cartItems } = orderFor([[await shop.addProduct({ price: 4299.99 }), 1]]);
    const { body } = await shop.guest().post('/api/quotes').send({ cartItems, deliveryMethod: 'pickup' });
    expect(body).toMatchObject({ total: 4299.99, totalInEuro: 805.24 });
  });

  test('one product on two lines is checked by their sum', async () => {
    const id = await shop.addProduct({ stock: 3 });
    await place(
      orderFor([
        [id, 2],
        [id, 2],
      ]),
    ).expect(409);
    expect(
      (
        await place(
          orderFor([
            [id, 2],
            [id, 1],
          ]),
        ).expect(201)
      ).body.items,
    ).toMatchObject([{ productId: id, quantity: 3 }]);
  });
});

describe('the server prices everything', () => {
  test('a price, total or status from the browser changes nothing', async () => {
    const id = await shop.addProduct({ price: 1234.56 });
    const lies = { total: 1, price: 1, status: 'completed', paymentState: 'paid', deliveryFee: 0 };
    const { orderData } = orderFor([], lies);
    const { body } = await place({
      ...lies,
      orderData,
      cartItems: [{ id, type: 'product', quantity: 2, name: 'Free', ...lies }],
    }).expect(201);
    expect(body.order).toMatchObject({
      subtotal: 2469.12,
      deliveryFee: 60,
      total: 2529.12,
      status: 'pending',
      amountPaid: 0,
    });
    expect(body.items).toMatchObject([{ name: 'Test PC', price: 1234.56 }]);
  });

  test.each([
    [{ county: 'BUCURESTI', city: 'sectorul 3' }, 0, []],
    [{ county: 'Ilfov', city: 'București' }, 60, []],
    [{ city: '' }, 60, ['address_unclear']],
    [{ county: 'Ardeal' }, 60, ['address_unclear']],
    [{ deliveryMethod: 'pickup' }, 0, ['billing_address_missing']],
  ])('delivery to %j costs %i', async (where, deliveryFee, flags) => {
    const { id } = await shop.buy(await shop.addProduct(), where);
    expect(await shop.order(id)).toMatchObject({ deliveryFee, flags });
  });

  test('a changed fee applies to the very next order', async () => {
    const setFee = (fee: number) =>
      shop.staff.patch('/api/admin/settings').send({ delivery: { fee } }).expect(200);
    const id = await shop.addProduct();
    await setFee(19.99);
    expect((await shop.buy(id)).total).toBe(1019.99);
    await setFee(60);
  });

  test('above the cash ceiling ramburs is refused, and the counter takes only a card', async () => {
    const id = await shop.addProduct({ price: 6000, stock: 5 });
    const company = { name: 'Firma de Test SRL', cui: '12345674' };
    expect((await place(orderFor([[id, 2]], { paymentMethod: 'cash' })).expect(422)).body.code).toBe(
      'cash_ceiling_exceeded',
    );
    await place(orderFor([[id, 1]], { paymentMethod: 'cash', company })).expect(422);
    const { body } = await place(
      orderFor([[id, 2]], { paymentMethod: 'cash', deliveryMethod: 'pickup' }),
    ).expect(201);
    expect(body.order.cardOnlyAtCounter).toBe(true);
    expect((await shop.stockOf(id)).stock).toBe(3);
  });

  test('with no bank account set, a transfer is refused and cash is not', async () => {
    const setIban = (iban: string) =>
      shop.staff.patch('/api/admin/settings').send({ bank: { iban } }).expect(200);
    const id = await shop.addProduct();
    await setIban('');
    expect((await place(orderFor([[id, 1]])).expect(422)).body.code).toBe('payment_method_unavailable');
    await shop.buy(id, { paymentMethod: 'cash' });
    await setIban('RO49AAAA1B31007593840000');
  });

  test('a service travels with the order at no charge, and is no order by itself', async () => {
    const service = { id: 1, type: 'service', quantity: 1, price: 150 };
    const { orderData, cartItems } = orderFor([[await shop.addProduct(), 1]]);
    const { body } = await place({ orderData, cartItems: [...cartItems, service] }).expect(201);
    expect(body).toMatchObject({
      order: { total: 1060 },
      items: [{ serviceId: null }, { serviceId: 1, price: 0 }],
    });
    await place({ orderData, cartItems: [service] }).expect(422);
  });
});

describe('the flat payload', () => {
  const flat = {
    fullName: 'Test Buyer',
    contactEmail: 'flat@test.example',
    contactPhone: '0700000000',
    deliveryMethod: 'delivery',
    deliveryAddress: 'Strada Testelor 1, Sector 2, Bucuresti',
    paymentMethod: 'banktransfer',
    total: '1.00',
    status: 'completed',
  };

  test('opens a draft that staff do not see, and its items place it once', async () => {
    const productId = await shop.addProduct({ stock: 5 });
    const buyer = shop.guest();
    const { body: draft } = await buyer.post('/api/orders').send(flat).expect(201);
    const give = (quantity: number) =>
      buyer
        .post(`/api/orders/${draft.id}/items`)
        .send({ items: [{ productId, serviceId: null, name: 'x', price: 1, quantity }] });
    expect(await ordersOf(draft.id)).toEqual([]);

    await give(6).expect(409);
    await atOnce(5, () => give(2).expect(201));
    expect((await give(3).expect(409)).body.code).toBe('order_already_placed');
    expect((await buyer.get(`/api/orders/${draft.id}`)).body.order).toMatchObject({
      total: 2000,
      status: 'pending',
    });
    expect(await shop.stockOf(productId)).toEqual({ stock: 3, reserved: 2, sold: 0 });
  });

  test('a forgotten draft expires, and its details are erased', async () => {
    const buyer = shop.guest();
    const { body: draft } = await buyer.post('/api/orders').send(flat).expect(201);
    await shop.query('svc-orders', 'UPDATE checkouts SET due_at = now() WHERE id = $1', [draft.id]);
    await eventually(() => buyer.get(`/api/orders/${draft.id}`).expect(404));
    expect(await shop.query('svc-orders', 'SELECT draft FROM checkouts WHERE id = $1', [draft.id])).toEqual([
      { draft: null },
    ]);
  });

  test('its errors name its own fields', async () => {
    expect((await place({ ...flat, cartItems: [{ id: 1, quantity: 1 }] }).expect(400)).body.message).toMatch(
      /cartItems|orderData/,
    );
    expect(Object.keys((await place({ ...flat, contactEmail: 'nobody' }).expect(400)).body.fields)).toEqual([
      'contactEmail',
    ]);
    expect(Object.keys((await place({ ...flat, deliveryAddress: null }).expect(400)).body.fields)).toEqual([
      'deliveryAddress',
    ]);
  });
});

test.each([
  ['an order', '/api/orders', (id: number) => orderFor([[id, 1]], { email: 'unheard@test.example' })],
  [
    'a booking',
    '/api/service-orders',
    () => ({ fullName: 'Test', email: 'unheard@test.example', phone: '0700000000', serviceId: 1 }),
  ],
])('%s is not made once the gateway has stopped waiting for it', async (_what, path, bodyFor) => {
  const id = await shop.addProduct({ stock: 1 });
  const release = await shop.lock('svc-orders', 'LOCK orders IN EXCLUSIVE MODE');
  const cutOff = shop.guest().post(path).send(bodyFor(id)).catch(String);
  await stuckAtCommit();
  await shop.part('gateway').stop('SIGKILL');
  expect(await cutOff).toContain('socket hang up');
  await release();
  await shop.part('gateway').start();

  await eventually(async () => {
    expect(await shop.query('svc-orders', "SELECT FROM checkouts WHERE stage = 'placing'")).toEqual([]);
    expect(await shop.stockOf(id)).toEqual({ stock: 1, reserved: 0, sold: 0 });
  });
  expect((await shop.staff.get('/api/admin/orders?kind=any&search=unheard')).body).toEqual([]);
});

test('svc-orders killed between the hold and the commit leaves no order and no stock held', async () => {
  const id = await shop.addProduct({ stock: 1 });
  const body = orderFor([[id, 1]], { email: 'killed@test.example' });
  const release = await shop.lock('svc-orders', 'LOCK orders IN EXCLUSIVE MODE');
  const reply = place(body, 'killed').then(({ status }) => status);
  await stuckAtCommit();
  expect(await shop.stockOf(id)).toEqual({ stock: 0, reserved: 1, sold: 0 });

  await shop.part('svc-orders').stop('SIGKILL');
  await release();
  expect(await reply).toBe(503);
  await shop.part('svc-orders').start();

  await eventually(async () => expect(await shop.stockOf(id)).toEqual({ stock: 1, reserved: 0, sold: 0 }));
  expect(await ordersOf('killed@test.example')).toEqual([]);
  await place(body, 'killed').expect(201);
});

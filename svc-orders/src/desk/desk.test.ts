import type { AdminOrder, HistoryEntry, TaskSummary } from '@rigshop/contracts/orders';
import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { OWNER } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { addDays, dayOf } from '@rigshop/romania/calendar';

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments']);
  product = await shop.addProduct({ stock: null });
});
afterAll(() => shop.close());

const idsAt = async (path: string, query = {}): Promise<string[]> =>
  (await shop.staff.get(path).query(query).expect(200)).body.map(({ id }: AdminOrder) => id);
const found = (query: object) => idsAt('/api/admin/orders', query);
const step = async (body: object) =>
  (await shop.staff.post('/api/admin/order-steps').send(body).expect(200)).body;
const enter = (body: object) =>
  shop.staff
    .post('/api/admin/orders')
    .send({ fullName: 'Client la Ghișeu', items: [{ productId: product }], ...body });
const walkIn = async (fields: object): Promise<string> =>
  (
    await shop.staff
      .post('/api/admin/service-orders')
      .send({ fullName: 'Client de Service', serviceId: 1, intake: { device: 'Laptop' }, ...fields })
      .expect(201)
  ).body.order.id;

test('Today counts each task, and its list holds exactly those orders', async () => {
  const [claimed, paid, short, ramburs, onTheWay, pickup] = await Promise.all([
    ...[1, 2, 3].map(() => shop.buy(product)),
    ...[1, 2].map(() => shop.buy(product, { paymentMethod: 'cash' })),
    shop.buy(product, { paymentMethod: 'cash', deliveryMethod: 'pickup' }),
  ]);
  const [returned, job] = [await shop.buy(product), await walkIn({ phone: '0733000000' })];
  await claimed.buyer.post(`/api/orders/${claimed.id}/notify-payment`).expect(200);
  await Promise.all([shop.pay(paid), shop.pay(returned), shop.pay({ id: short.id, total: 5 })]);
  await step({ state: 'shipped', orders: [{ id: onTheWay.id }] });
  await shop.becomes(returned.id, { paymentState: 'paid' });
  const { body: withdrawal } = await shop
    .guest()
    .post('/api/withdrawals')
    .send({ orderNumber: returned.id, email: 'buyer@test.example', fullName: 'Test' })
    .expect(201);

  const expected = {
    confirm_order: ramburs.id,
    confirm_payment: claimed.id,
    decide_money: short.id,
    prepare: pickup.id,
    settle_return: returned.id,
    ship: paid.id,
    with_courier: onTheWay.id,
    work_on: job,
  };
  await eventually(async () => {
    const { tasks }: TaskSummary = (await shop.staff.get('/api/admin/order-tasks')).body;
    expect(tasks).toEqual(
      Object.keys(expected).map((task) => ({
        task,
        count: 1,
        deadline: task === 'settle_return' ? withdrawal.refundBy : null,
        daysLeft: task === 'settle_return' ? 14 : null,
      })),
    );
  });
  for (const [task, id] of Object.entries(expected)) expect(await found({ task, kind: 'any' })).toEqual([id]);

  const today = dayOf((await shop.order(pickup.id)).createdAt);
  expect(await found({ paymentMethod: 'cash', deliveryMethod: 'pickup', from: today, to: today })).toEqual([
    pickup.id,
  ]);
  expect(await found({ deliveryMethod: 'pickup', to: addDays(today, -1) })).toEqual([]);
  expect(await found({ deliveryMethod: 'pickup', from: addDays(today, 1) })).toEqual([]);
});

test('one search finds an order by anything about it, however that is typed', async () => {
  const buyer = {
    fullName: 'Ștefan-Țicu Brâncoveanu',
    email: 'stefan.b@test.example',
    phone: '+40 722 123 456',
    paymentMethod: 'cash',
  };
  const { id } = await shop.buy(product, { ...buyer, company: { name: 'Căutarea SRL', cui: 'RO18547290' } });
  const { id: similar } = await shop.buy(product, { email: 'alt.stefan.b@test.example' });
  await shop.staff
    .patch(`/api/admin/orders/${id}`)
    .send({ serials: [{ line: 0, serials: ['SN-AB 99K2/X'] }] })
    .expect(200);
  await step({ state: 'shipped', courier: 'FAN', orders: [{ id, trackingNumber: '7000 555 888 01' }] });

  const spellings = [
    [id, `#${id}`, ` ${id.slice(0, 4)} ${id.slice(4)} `, `PF-${id}`, `comanda ${id}`],
    [
      'brancoveanu stefan',
      'ŞTEFAN ŢICU',
      'brânco',
      'cautarea',
      '18547290',
      'RO 18547290',
      'Stefan.B@Test.Example',
    ],
    [
      '0722123456',
      '0722 123 456',
      '+40722123456',
      '0040 722-123-456',
      '40722123456',
      '+40 (0)722.123.456',
      '722123456',
      '+40 722 12',
      'stefan +40 722 123 456',
    ],
    ['700055588801', '7000-555-888-01', 'AWB 700055588801', 'snab99k2x', 'sn ab-99k2 x', '99k2/x'],
  ].flat();
  for (const search of spellings) expect([search, await found({ search })]).toEqual([search, [id]]);
  expect(await found({ search: 'stefan.b@test' })).toEqual([similar, id]);
  for (const search of ['%', '_', '\\', 'brancoveanu nimeni']) expect(await found({ search })).toEqual([]);

  const job = await walkIn({ phone: '0722.123.456' });
  expect(await found({ search: '0722123456', kind: 'any' })).toEqual([job, id]);
  expect(await idsAt(`/api/admin/orders/${id}/related`)).toEqual([job]);
});

test('a bulk step takes the orders that allow it, names why others do not, and can be repeated', async () => {
  const [first, second] = await atOnce(2, () => shop.buy(product, { paymentMethod: 'cash' }));
  const unpaid = await shop.buy(product);
  const orders = [first.id, unpaid.id, '10000000', second.id].map((id, at) => ({
    id,
    trackingNumber: `AWB${at}`,
  }));
  for (const _time of [1, 2]) {
    const outcomes = await step({ state: 'shipped', courier: 'FAN', orders });
    expect(outcomes).toMatchObject([
      { refusal: null },
      { refusal: { code: 'order_not_paid' } },
      { refusal: { code: 'not_found' } },
      { refusal: null },
    ]);
  }
  expect(await shop.order(second.id)).toMatchObject({ status: 'shipped', trackingNumber: 'AWB3' });
  await shop.staff.get(`/api/admin/orders/${second.id}/history`).expect('x-total-count', '2');
});

test('the export holds what the list shows, and text stays text', async () => {
  const { id } = await shop.buy(
    product,
    { fullName: '=Export Test', phone: '+40744555666', notes: 'Sună; apoi\n"urcă"' },
    2,
  );
  const { text, headers } = await shop.staff.get('/api/admin/order-exports?search=export+test').expect(200);
  expect(headers['content-disposition']).toMatch(/comenzi-[\d-]+\.csv/);
  const [header, row, end] = text.split('\r\n');
  expect([header?.slice(0, 14), end]).toEqual(['\ufeffComanda;Data;', '']);
  expect(row).toMatch(
    new RegExp(`^${id};[\\d.]{10};Produse;'=Export Test;;;buyer@test.example;0744 555 666;2 × Test PC;`),
  );
  expect(row).toContain(';60,00;2060,00;0,00;0,00;2060,00;"Sună; apoi\n""urcă"""');
  expect((await shop.staff.get(`/api/admin/order-exports?ids=${id},10000000`)).text).toBe(text);
});

test("an order's history says what happened and who did it, and its notes reach only staff", async () => {
  const { id, buyer, total } = await shop.buy(product);
  await buyer.post(`/api/orders/${id}/notify-payment`).expect(200);
  await atOnce(2, () =>
    shop.staff.post(`/api/admin/orders/${id}/notes`).send({ text: 'Client dificil' }).expect(204),
  );
  await shop.pay({ id, total });
  await shop.becomes(id, { paymentState: 'paid' });
  await step({ state: 'shipped', courier: 'FAN', orders: [{ id, trackingNumber: '1' }] });
  await step({ state: 'shipped', orders: [{ id, trackingNumber: '2' }] });

  const history: HistoryEntry[] = (await shop.staff.get(`/api/admin/orders/${id}/history`)).body;
  expect(history.map(({ what, detail, author }) => [what, detail, author])).toEqual([
    ['parcel_corrected', 'FAN 2', OWNER.email],
    ['shipped', 'FAN 1', OWNER.email],
    ['payment_claimed', '', null],
    ['placed', '', null],
  ]);
  expect((await shop.staff.get(`/api/admin/orders/${id}/notes`)).body).toMatchObject([
    { text: 'Client dificil', author: OWNER.email },
  ]);
  expect((await buyer.get(`/api/orders/${id}`)).text).not.toContain('dificil');
  expect(await shop.query('svc-orders', "SELECT FROM outbox WHERE envelope::text LIKE '%dificil%'")).toEqual(
    [],
  );
});

test('a counter order needs no e-mail or phone, is placed once, and never oversells', async () => {
  const last = await shop.addProduct({ stock: 1 });
  const sale = { items: [{ productId: last }] };
  const replies = await atOnce(3, () => enter(sale).set('idempotency-key', 'counter').expect(201));
  const [id = '', ...others] = new Set<string>(replies.map(({ body }) => body.order.id));
  expect(others).toEqual([]);
  expect((await enter(sale).expect(409)).body.code).toBe('out_of_stock');

  const { body: another } = await enter({}).expect(201);
  expect(await idsAt(`/api/admin/orders/${another.order.id}/related`)).toEqual([]);
  await shop.guest().post('/api/order-lookups').send({ orderNumber: id, email: '' }).expect(400);
  expect((await shop.staff.get(`/api/admin/orders/${id}/history`)).body).toMatchObject([
    { what: 'placed', author: OWNER.email },
  ]);
});

test('a phone order is confirmed at once, and says what a delivery or an online payment lacks', async () => {
  const delivery = {
    deliveryMethod: 'delivery',
    phone: '0755000000',
    shippingAddress: { address: 'Strada Testelor 1', city: 'Arad', county: 'arad' },
  };
  expect((await enter(delivery).expect(201)).body.order).toMatchObject({
    fulfilmentState: 'confirmed',
    total: 1060,
    payBy: null,
    email: '',
  });
  expect((await enter({ ...delivery, expectedTotal: 1000 }).expect(409)).body.code).toBe('price_changed');
  const { body } = await enter({ deliveryMethod: 'delivery', paymentMethod: 'paypal' }).expect(400);
  expect(Object.keys(body.fields)).toEqual(['shippingAddress', 'phone', 'email']);
});

test('no counter order leads to an invoice with no name on it, or to Bucharest with no sector', async () => {
  const inBucharest = (city: string) => ({ address: 'Strada Testelor 1', city, county: 'București' });
  const [billingAddress, vague] = [inBucharest('sector 3'), inBucharest('București')];
  const refused = async (body: object) => Object.keys((await enter(body).expect(400)).body.fields);
  const delivery = { deliveryMethod: 'delivery', phone: '0700000000' };
  expect(await refused({ billingAddress: vague })).toEqual(['billingAddress.city']);
  expect(await refused({ ...delivery, shippingAddress: vague })).toEqual(['shippingAddress.city']);
  for (const fullName of ['client in magazin', '\u2060\u3164', 'Ana https://lure.example'])
    expect(await refused({ fullName, billingAddress })).toEqual(['fullName']);
  const job = { fullName: 'Client în magazin', phone: '0700000000', serviceId: 1, billingAddress };
  const unbillable = [
    await shop.staff.post('/api/admin/service-orders').send({ ...job, intake: { device: 'PC' } }),
    await shop
      .guest()
      .post('/api/service-orders')
      .send({ ...job, email: 'a@test.example' }),
  ];
  expect(unbillable.map(({ body }) => Object.keys(body.fields ?? {}))).toEqual([['fullName'], ['fullName']]);

  const { id } = (await enter({ fullName: 'Client în magazin' }).expect(201)).body.order;
  const correct = (body: object) => shop.staff.patch(`/api/admin/orders/${id}`).send(body);
  expect((await correct({ billingAddress }).expect(409)).body.code).toBe('buyer_unnamed');
  await shop.staff.post(`/api/orders/${id}/billing-address`).send(billingAddress).expect(409);
  await correct({ fullName: 'Ana Test', billingAddress: vague }).expect(400);
  await correct({ fullName: 'Ana Test', billingAddress }).expect(200);
  await correct({ fullName: 'Client în magazin' }).expect(409);
});

describe('a serial number', () => {
  const number = (id: string, ...lines: string[][]) =>
    shop.staff
      .patch(`/api/admin/orders/${id}`)
      .send({ serials: lines.map((serials, line) => ({ line, serials })) });
  const order = async (quantity = 1): Promise<string> =>
    (await enter({ items: [{ productId: product, quantity }] }).expect(201)).body.order.id;

  test('goes to one of several orders that race for it, however it is spelt, and is free once that is cancelled', async () => {
    const ids = [await order(), await order(), await order()];
    const answers = await Promise.all(
      ['RACE-1', 'race 1', 'RA\u200bCE1'].map((serial, at) => number(ids[at], [serial])),
    );
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409, 409]);
    const winner = ids[answers.findIndex(({ ok }) => ok)];
    expect(answers.find(({ ok }) => !ok)?.body).toMatchObject({
      code: 'serial_sold',
      fields: { orderId: winner },
    });
    await shop.staff.post(`/api/orders/${winner}/cancel`).expect(200);
    const next = await order(2);
    await number(next, ['RACE-1', 'race1']).expect(409);
    await number(next, ['RACE-1']).expect(200);
  });

  test('is sold again once its unit is back on sale, but no more of a line than came back', async () => {
    const sale = await shop.buy(product, { deliveryMethod: 'pickup' }, 2);
    await shop.pay(sale);
    await shop.becomes(sale.id, { paymentState: 'paid' });
    await number(sale.id, ['BACK-1', 'BACK-2']).expect(200);
    await step({ state: 'picked_up', orders: [{ id: sale.id }] });
    const lines = [{ line: 0, quantity: 1 }];
    await shop.staff
      .post(`/api/admin/payments/${sale.id}/refunds`)
      .send({ lines, method: 'banktransfer' })
      .expect(201);
    await shop.becomes(sale.id, { paymentState: 'partly_refunded' });
    const [second, third] = [await order(2), await order()];
    await number(second, ['BACK-2']).expect(409);

    await shop.staff.post(`/api/admin/orders/${sale.id}/restock`).send({ lines }).expect(200);
    await number(second, ['BACK-1', 'BACK-2']).expect(409);
    await number(second, ['BACK-2']).expect(200);
    for (const serial of ['BACK-1', 'BACK-2']) await number(third, [serial]).expect(409);
  });

  test('that was stored twice leaves both orders open to changes', async () => {
    const ids = [await order(2), await order(2)];
    await shop.query(
      'svc-orders',
      `WITH listed AS (UPDATE order_listings SET serial_keys = '{twice}' WHERE id = ANY ($1))
       INSERT INTO order_units SELECT unnest($1::text[]), 0, 0, 'TWICE', 'sold'`,
      [ids],
    );
    for (const id of ids) await number(id, ['TWICE', `OTHER-${id}`]).expect(200);
  });
});

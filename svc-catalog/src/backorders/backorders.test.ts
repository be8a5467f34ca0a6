import { doctorFindings } from '@rigshop/infra/testing/doctor';
import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { addWorkingDays, dayOf, instantOf } from '@rigshop/romania/calendar';

let shop: TestShop;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents']);
});
afterAll(() => shop.close());

const post = (path: string, body: object) => shop.staff.post(`/api/admin/${path}`).send(body);
const shown = async (id: number) => (await shop.guest().get(`/api/products/${id}`).expect(200)).body;
const tryToBuy = (id: number, quantity = 1, more = {}) =>
  shop
    .guest()
    .post('/api/orders')
    .send({ ...orderFor([[id, quantity]]), ...more });
const ship = (id: string, more = {}) => post(`orders/${id}/fulfilment`, { state: 'shipped', ...more });
const waiting = async () =>
  (await shop.staff.get('/api/admin/orders?task=await_goods')).body.map(({ id }) => id);

async function offered({ own = 0, stock = 5, sellsFromStock = true, cost = 600 } = {}) {
  const id = await shop.addProduct({ name: 'Placă video', stock: own });
  const { body } = await post('suppliers', {
    name: `Distribuitor ${id}`,
    leadDays: 3,
    sellsFromStock,
  }).expect(201);
  const offer = (fields: object) =>
    post(`suppliers/${body.id}/offers`, { productId: id, code: 'GPU', cost, stock, ...fields }).expect(200);
  await offer({});
  const receive = (quantity: number) =>
    post('goods-receipts', {
      supplierId: body.id,
      lines: [{ productId: id, quantity, unitCost: cost }],
    }).expect(201);
  return { id, supplierId: body.id, offer, receive };
}

test('an order from supplier stock is told its wait, cannot leave, and gets the goods when they come', async () => {
  const { id, receive } = await offered();
  expect(await shown(id)).toMatchObject({ inStock: false, supplierDays: 4 });
  const quote = await shop
    .guest()
    .post('/api/quotes')
    .send({ cartItems: [{ id, quantity: 2 }] });
  expect(quote.body).toMatchObject({ waitDays: 4, lines: [{ obtainable: 2, wait: { units: 2, days: 4 } }] });

  const order = await shop.buy(id, {}, 2);
  await eventually(async () =>
    expect(JSON.stringify(await shop.mailsAbout(order.id))).toContain('Aducem de la furnizor'),
  );
  await shop.pay(order);
  const goodsDueOn = addWorkingDays(dayOf(new Date()), 4);
  await shop.becomes(order.id, { paymentState: 'paid', awaitsGoods: true, goodsDueOn });
  expect(await shop.stockOf(id)).toEqual({ stock: 0, reserved: 0, sold: 0 });
  expect((await ship(order.id).expect(409)).body.code).toBe('goods_awaited');
  expect(await waiting()).toContain(order.id);

  await receive(3);
  expect(await shop.stockOf(id)).toEqual({ stock: 1, reserved: 2, sold: 0 });
  await shop.becomes(order.id, { awaitsGoods: false });
  expect(await waiting()).not.toContain(order.id);
  await ship(order.id).expect(200);
});

test('a buyer whose goods are late is told once, on the next working day', async () => {
  const { id } = await offered();
  const order = await shop.buy(id, { language: 'en' });
  await shop.pay(order);
  await shop.becomes(order.id, { paymentState: 'paid' });
  const dueAt = async () =>
    (await shop.query('svc-orders', 'SELECT due_at FROM orders WHERE id = $1', [order.id]))[0].due_at;
  expect(await dueAt()).toEqual(instantOf(addWorkingDays(dayOf(new Date()), 5), '12:00'));

  const notices = async () =>
    (await shop.mailsAbout(order.id)).filter(({ subject }) => subject.includes('running late'));
  const longAgo = JSON.stringify([{ productId: id, quantity: 1, dueOn: '2026-01-05', revision: 1e9 }]);
  await shop.query('svc-orders', 'UPDATE orders SET due_at = now(), awaited = $2 WHERE id = $1', [
    order.id,
    longAgo,
  ]);
  await eventually(async () => expect(await notices()).toHaveLength(1));
  expect(JSON.stringify(await notices())).toContain('waiting for these from our supplier: 1 × Placă video');
  expect(await dueAt()).toBeNull();
});

test('units that edits add wait with the order, and are the first to go when one is removed', async () => {
  const { id, receive } = await offered({ own: 1 });
  const order = await shop.buy(id);
  const edit = (body: object) =>
    post(`orders/${order.id}/edits`, { ...body, reason: 'La cerere' }).expect(201);
  const awaited = async () =>
    (await shop.staff.get(`/api/admin/orders/${order.id}`)).body.items.map((item) => item.awaited);
  await edit({ add: [{ productId: id, quantity: 2 }] });
  await edit({ add: [{ productId: id }] });
  expect(await awaited()).toEqual([0, 2, 1]);

  await edit({ remove: [{ line: 0, quantity: 1 }] });
  await eventually(async () => expect(await awaited()).toEqual([1, 1]));
  expect(await shop.stockOf(id)).toEqual({ stock: 0, reserved: 1, sold: 0 });
  await receive(3);
  expect(await shop.stockOf(id)).toEqual({ stock: 1, reserved: 3, sold: 0 });
  await shop.becomes(order.id, { awaitsGoods: false });
});

test('a rush gets what the shelf and the supplier have, and no more', async () => {
  const { id } = await offered({ own: 2, stock: 3 });
  const replies = await atOnce(9, () => tryToBuy(id));
  expect(replies.filter(({ status }) => status === 201)).toHaveLength(5);
  expect(replies.filter(({ body }) => body.order?.awaitsGoods)).toHaveLength(3);
  expect(await shop.stockOf(id)).toEqual({ stock: 0, reserved: 2, sold: 0 });
  await eventually(async () => expect((await shown(id)).supplierDays).toBeNull());
});

test.each([
  ['is not switched on', { sellsFromStock: false }],
  ['has none', { stock: 0 }],
  ['does not say how many it has', { stock: null }],
  ['asks more than the price leaves after VAT', { cost: 900 }],
])('nothing is sold from a supplier that %s', async (_name, terms) => {
  const { id } = await offered(terms);
  expect((await shown(id)).supplierDays).toBeNull();
  expect((await tryToBuy(id).expect(409)).body.code).toBe('out_of_stock');
});

test('a stale offer stops the sale at once, and a fresh one starts it again', async () => {
  const { id, offer } = await offered();
  await shop.query('svc-catalog', "UPDATE supplier_offers SET seen_at = '2020-01-01' WHERE product_id = $1", [
    id,
  ]);
  await tryToBuy(id).expect(409);
  await offer({ leadDays: 9 });
  expect((await shown(id)).supplierDays).toBe(10);
});

test('a buyer who saw it on the shelf is not made to wait unasked', async () => {
  const { id } = await offered({ own: 1 });
  await tryToBuy(id, 1, { expectedWaitDays: 0 }).expect(201);
  expect((await tryToBuy(id, 1, { expectedWaitDays: 0 }).expect(409)).body.code).toBe('wait_changed');
  await tryToBuy(id, 5, { expectedWaitDays: 4 }).expect(201);
});

test("a paid order is served before an older unpaid one, which then gets a cancelled order's unit", async () => {
  const { id, receive } = await offered({ own: 1 });
  const [first, unpaid, paid] = [await shop.buy(id), await shop.buy(id), await shop.buy(id)];
  await shop.pay(paid);
  await eventually(async () =>
    expect(
      await shop.query('svc-catalog', 'SELECT FROM backorders WHERE is_firm AND product_id = $1', [id]),
    ).toHaveLength(1),
  );
  await receive(1);
  await shop.becomes(paid.id, { awaitsGoods: false });
  expect((await shop.order(unpaid.id)).awaitsGoods).toBe(true);
  await first.buyer.post(`/api/orders/${first.id}/cancel`).expect(200);
  await shop.becomes(unpaid.id, { awaitsGoods: false });
  expect(await shop.stockOf(id)).toEqual({ stock: 0, reserved: 2, sold: 0 });
});

test('what is on the shelf can leave first, and refunding the rest ends the wait', async () => {
  const { id } = await offered({ own: 1 });
  const order = await shop.buy(id, {}, 3);
  await shop.pay(order);
  await shop.becomes(order.id, { paymentState: 'paid' });
  await ship(order.id).expect(409);
  await ship(order.id, { lines: [{ line: 0, quantity: 2 }] }).expect(409);
  await ship(order.id, { lines: [{ line: 0, quantity: 1 }] }).expect(200);
  await post(`payments/${order.id}/refunds`, {
    lines: [{ line: 0, quantity: 2 }],
    method: 'banktransfer',
  }).expect(201);
  await shop.becomes(order.id, { awaitsGoods: false });
  await eventually(async () => {
    expect(
      await shop.query('svc-catalog', 'SELECT awaited FROM backorders WHERE product_id = $1', [id]),
    ).toEqual([{ awaited: 0 }]);
    expect(await shop.stockOf(id)).toEqual({ stock: 0, reserved: 0, sold: 1 });
  });
});

test.each([
  ['refused', 1],
  ['lost', 0],
])('when its first parcel is %s, units that never came are not there to restock', async (state, back) => {
  const { id } = await offered({ own: 1 });
  const order = await shop.buy(id, {}, 3);
  await shop.pay(order);
  await ship(order.id, { lines: [{ line: 0, quantity: 1 }] }).expect(200);
  const ended = await post(`orders/${order.id}/fulfilment`, { state }).expect(200);
  expect(ended.body.items).toMatchObject([{ restockable: back }]);
  await eventually(async () =>
    expect(
      await shop.query('svc-catalog', 'SELECT awaited FROM backorders WHERE product_id = $1', [id]),
    ).toEqual([{ awaited: 0 }]),
  );
  expect(await shop.stockOf(id)).toEqual({ stock: 0, reserved: 0, sold: 1 });
});

test('an order that is paid at the counter does not expire before its goods have come', async () => {
  const { id, receive } = await offered();
  const order = await shop.buy(id, { deliveryMethod: 'pickup', paymentMethod: 'cash' });
  expect((await shop.order(order.id)).payBy).toBeNull();
  await post(`orders/${order.id}/fulfilment`, { state: 'ready_for_pickup' }).expect(409);
  await receive(1);
  await shop.becomes(order.id, { awaitsGoods: false });
  expect((await shop.order(order.id)).payBy).not.toBeNull();
});

test('a repair waits for a part that any supplier offers, and is back on the bench when that comes', async () => {
  const { id: productId, receive } = await offered({ sellsFromStock: false, stock: 0 });
  const customer = shop.guest();
  const form = {
    fullName: 'Client de Test',
    email: 'client@test.example',
    phone: '0700000000',
    serviceId: 1,
  };
  const { id } = (await customer.post('/api/service-orders').send(form).expect(201)).body;
  await post(`service-orders/${id}/intake`, { device: 'PC' }).expect(200);
  for (const quoteNumber of [1, 2]) {
    await post(`service-orders/${id}/quotes`, { parts: [{ productId, quantity: quoteNumber }] }).expect(200);
    const approved = await customer
      .post(`/api/service-orders/${id}/approve`)
      .send({ quoteNumber })
      .expect(200);
    expect(approved.body.order.status).toBe('awaiting_parts');
  }
  expect((await post(`service-orders/${id}/steps`, { state: 'ready' }).expect(409)).body.code).toBe(
    'goods_awaited',
  );
  await receive(3);
  expect(await shop.stockOf(productId)).toEqual({ stock: 1, reserved: 2, sold: 0 });
  await shop.becomes(id, { jobState: 'in_repair' });
});

test('doctor finds nothing after all that', () =>
  eventually(async () => expect(await doctorFindings(shop)).toEqual([])));

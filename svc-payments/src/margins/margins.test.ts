import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { placesAreRead } from '@rigshop/infra/testing/places';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { splitVat, toBani, toRon } from '@rigshop/money';
import { dayOf } from '@rigshop/romania/calendar';
import { checkMargins } from './check-margins';

let shop: TestShop;
let supplierId: number;
const post = async (path: string, body: object = {}) => {
  const reply = await shop.staff.post(`/api/admin/${path}`).send(body);
  expect([path, reply.ok || reply.body]).toEqual([path, true]);
  return reply.body;
};
const read = async (path: string) => (await shop.staff.get(`/api/admin/${path}`).expect(200)).body;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'], {}, { couriers: true });
  await placesAreRead(shop);
  supplierId = (await post('suppliers', { name: 'Distribuitor SRL', cui: '12345674' })).id;
});
afterAll(() => shop.close());

const today = `from=${dayOf(new Date())}&to=${dayOf(new Date())}`;
const PICKUP = { deliveryMethod: 'pickup' };
const customer = { fullName: 'Ion Test', email: 'ion@test.example', phone: '0700000000' };

/** It sells for 1,000 lei without VAT, and cost 700. */
async function stocked(fields = {}) {
  const productId = await shop.addProduct({ price: 1210, stock: 0, weightKg: 1, ...fields });
  await post('goods-receipts', { supplierId, lines: [{ productId, quantity: 10, unitCost: 700 }] });
  return productId;
}

async function handOver(id: string) {
  for (const state of ['ready_for_pickup', 'picked_up']) await post(`orders/${id}/fulfilment`, { state });
}

async function pickedUp(product: number, quantity = 1) {
  const order = await shop.buy(product, PICKUP, quantity);
  await shop.pay(order);
  await handOver(order.id);
  return order;
}

/** In its own reply, and in the reports. */
const earns = (id: string, figures: object) =>
  eventually(async () => {
    expect(await read(`margins/${id}`)).toMatchObject(figures);
    expect((await read(`margins?${today}`)).find(({ key }) => key === id)).toMatchObject(figures);
  });

test('a parcel earns its price after the coupon and its delivery, less the goods and the courier', async () => {
  await post('coupons', { code: 'ZECE', kind: 'percent', value: 10 });
  const cart = { ...orderFor([[await stocked(), 2]]), couponCode: 'ZECE' };
  const { order } = (await shop.guest().post('/api/orders').send(cart).expect(201)).body;
  await shop.pay(order);
  await shop.staff.get(`/api/admin/margins/${order.id}`).expect(409);
  await post(`orders/${order.id}/shipments`, { courier: 'sameday' });
  expect(await read(`margins/${order.id}`)).toMatchObject({ goodsCost: 1400 });

  const awb = await eventually(async () => (await read(`payments/${order.id}/costs`))[0].amount);
  const [delivery, fees] = [order.deliveryFee, awb].map((ron) => splitVat(toBani(ron), 21).net);
  expect(fees).toBeGreaterThan(0);
  const margin = toRon(40_000 + delivery - fees);
  await earns(order.id, { net: toRon(180_000 + delivery), goodsCost: 1400, fees: toRon(fees), margin });
});

test('a refunded unit is a loss until it is restocked', async () => {
  const { id } = await pickedUp(await stocked(), 2);
  await post(`payments/${id}/refunds`, { lines: [{ line: 0, quantity: 1 }], method: 'banktransfer' });
  await earns(id, { net: 1000, goodsCost: 1400, margin: -400 });
  expect(await read(`margins?${today}&only=loss`)).toMatchObject([{ key: id }]);
  await post(`orders/${id}/restock`, { lines: [{ line: 0, quantity: 1 }] });
  await earns(id, { net: 1000, goodsCost: 700, margin: 300 });
});

test('an order that leaves in parts earns as they leave, and a lost part stays a cost', async () => {
  const order = await shop.buy(await stocked(), { city: 'Sector 1', county: 'București' }, 3);
  await shop.pay(order);
  const step = (body: object) => post(`orders/${order.id}/fulfilment`, { courier: 'FAN Courier', ...body });
  await step({ state: 'shipped', lines: [{ line: 0, quantity: 1 }] });
  await earns(order.id, { net: 1000, goodsCost: 700 });
  expect((await read(`margins/${order.id}`)).isPartial).toBe(true);
  await step({ state: 'shipped' });
  await earns(order.id, { net: 3000, goodsCost: 2100 });
  await step({ state: 'lost', shipment: 1 });
  await post(`payments/${order.id}/refunds`, { lines: [{ line: 0, quantity: 1 }], method: 'banktransfer' });
  await earns(order.id, { net: 2000, goodsCost: 2100, margin: -100 });
});

test('a refused parcel costs nothing once it is back on sale', async () => {
  const { id } = await shop.buy(await stocked(), { paymentMethod: 'cash' });
  for (const state of ['shipped', 'refused'])
    await post(`orders/${id}/fulfilment`, { state, courier: 'FAN Courier' });
  await earns(id, { net: 0, margin: -700 });
  expect((await read(`margins/${id}`)).lines).toMatchObject([{ units: 0, unitsWrittenOff: 1 }]);
  await post(`orders/${id}/restock`, { lines: [{ line: 0, quantity: 1 }] });
  await earns(id, { net: 0, margin: 0 });
});

test('a job earns its labour whole, and its parts less their cost', async () => {
  const productId = await stocked();
  const billingAddress = { address: 'Strada Testelor 1', city: 'Arad', county: 'Arad' };
  const { id } = (
    await post('service-orders', { ...customer, billingAddress, serviceId: 1, intake: { device: 'PC' } })
  ).order;
  await post(`service-orders/${id}/quotes`, {
    parts: [{ productId }],
    labour: [{ name: 'Montaj', price: 121 }],
  });
  await shop.staff.post(`/api/service-orders/${id}/approve`).send({ quoteNumber: 1 }).expect(200);
  await post(`service-orders/${id}/steps`, { state: 'ready' });
  await shop.pay({ id, total: 1331 });
  await post(`service-orders/${id}/steps`, { state: 'collected' });
  await earns(id, { net: 1100, goodsCost: 700, margin: 400 });
  expect(await read(`margins?${today}&by=category`)).toContainEqual(
    expect.objectContaining({ name: 'Manoperă service', margin: 100 }),
  );
});

test('a replacement under warranty is a cost of the sale', async () => {
  const { id, buyer } = await pickedUp(await stocked());
  const claim = await buyer
    .post(`/api/orders/${id}/warranty-claims`)
    .send({ line: 0, problem: 'Nu pornește' });
  const job = claim.body.id;
  await post(`service-orders/${job}/intake`, { device: 'PC' });
  await post(`service-orders/${job}/outcome`, { outcome: 'replacement' });
  await post(`service-orders/${job}/steps`, { state: 'collected' });
  await earns(id, { net: 1000, goodsCost: 1400, margin: -400 });
  expect((await shop.staff.get(`/api/admin/margins/${job}`).expect(409)).body.message).toContain(id);
});

test('a sale with no known cost is unknown, and the totals say how much they cover', async () => {
  const { id } = await pickedUp(await shop.addProduct({ name: '=Cablu', price: 121 }));
  await earns(id, { net: 100, goodsCost: null, margin: null });
  const { net, coveredNet, unknownLines } = await read(`margin-totals?${today}`);
  expect([toBani(net) - toBani(coveredNet), unknownLines]).toEqual([10_000, 1]);
  const { text } = await shop.staff.get(`/api/admin/margin-exports?${today}&by=product&only=unknown`);
  expect(text.split('\r\n').slice(1)).toEqual(["'=Cablu;1;100,00;0,00;necunoscut;0,00;necunoscut;", '']);
});

test("a provider's fee counts once, at the payment's rate, and stays when the order is called off", async () => {
  const product = await stocked();
  const paidBy = async (method: string) => {
    const order = await shop.buy(product, PICKUP);
    shop.providers.choose(await shop.startPayment(order, method), 'approve');
    await atOnce(3, () => order.buyer.get(`/api/payments/${order.id}`));
    await shop.becomes(order.id, { status: 'completed' });
    return order.id;
  };
  const byRevolut = await paidBy('revolutpay');
  await handOver(byRevolut);
  await earns(byRevolut, { fees: 13.1, margin: 286.9 });

  // 242 euros at 5 lei: the stand-in keeps 8.58, and gives back all but 35 cents.
  const byPayPal = await paidBy('paypal');
  expect(await read(`payments/${byPayPal}/costs`)).toMatchObject([{ payee: 'PayPal', amount: 42.9 }]);
  await post(`orders/${byPayPal}/fulfilment`, { state: 'cancelled' });
  await post(`payments/${byPayPal}/refunds`, { surplus: true });
  await earns(byPayPal, { net: 0, fees: 1.75, margin: -1.75 });
});

test.each(['clerk', 'technician', 'accountant'] as const)(
  'a %s is shown no margin, cost or sales',
  async (role) => {
    const { id } = await pickedUp(await stocked());
    const visitor = shop.guest();
    await visitor.post('/api/admin/session').send((await shop.hire(role)).credentials);
    const reports = ['margins', 'margin-totals', 'margin-exports', 'sales'].map((path) => `${path}?${today}`);
    for (const path of [`margins/${id}`, `payments/${id}/costs`, ...reports])
      await visitor.get(`/api/admin/${path}`).expect(403);
  },
);

test('a period that runs backwards is refused, and doctor finds nothing wrong', async () => {
  await shop.staff.get('/api/admin/margins?from=2027-02-01&to=2027-01-01').expect(400);
  await eventually(async () => expect((await read(`margin-totals?${today}`)).waiting).toBe(0));
  expect(await checkMargins({ query: (statement) => shop.query('svc-payments', statement) })).toEqual([]);
});

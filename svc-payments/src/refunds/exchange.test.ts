import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'])));
afterAll(() => shop.close());

const PICKUP = { deliveryMethod: 'pickup' };
const exchange = (id: string, toOrder: string, body = {}) =>
  shop.staff
    .post(`/api/admin/payments/${id}/refunds`)
    .send({ lines: [{ line: 0, quantity: 1 }], toOrder, ...body });
const ledgerOf = async (id: string) => (await shop.staff.get(`/api/admin/orders/${id}/payments`)).body;
const unpaid = async (price: number) => shop.buy(await shop.addProduct({ price }), PICKUP);

async function soldByCard(price: number) {
  const order = await unpaid(price);
  shop.providers.choose(await shop.startPayment(order, 'netopia'), 'approve');
  await shop.becomes(order.id, { status: 'completed' });
  await shop.staff.post(`/api/admin/orders/${order.id}/fulfilment`).send({ state: 'picked_up' }).expect(200);
  return order;
}

test('for dearer goods the buyer owes the difference, and nothing goes back to the card', async () => {
  const [old, next] = [await soldByCard(400), await unpaid(700)];
  await shop.startPayment(next, 'netopia');
  await atOnce(3, () => exchange(old.id, next.id).set('idempotency-key', 'once').expect(201));
  expect(await shop.order(next.id)).toMatchObject({ amountPaid: 400, amountDue: 300 });
  expect(await shop.order(old.id)).toMatchObject({ paymentState: 'refunded' });
  expect(shop.providers.charges(old.id)).toMatchObject([{ refunded: 0 }]);
  expect(await ledgerOf(next.id)).toMatchObject([
    { method: 'exchange', reference: `#${old.id}`, correctable: false },
  ]);
  await eventually(async () => expect((await shop.account(next.id)).lastAttempt?.state).toBe('closed'));
});

test('for cheaper goods only the difference goes back, the way that it came', async () => {
  const [old, next] = [await soldByCard(700), await unpaid(400)];
  await exchange(old.id, next.id).expect(201);
  expect(await shop.order(next.id)).toMatchObject({
    paymentState: 'paid',
    flags: ['billing_address_missing'],
  });
  expect(shop.providers.charges(old.id)).toMatchObject([{ refunded: 30_000 }]);

  await shop.staff.post(`/api/orders/${next.id}/cancel`).expect(200);
  await shop.staff.post(`/api/admin/payments/${next.id}/refunds`).send({ surplus: true }).expect(201);
  expect((await ledgerOf(next.id))[0]).toMatchObject({ method: 'banktransfer', amount: -400 });
});

test('two exchanges into one order pay it once', async () => {
  const [first, second, next] = [await soldByCard(400), await soldByCard(400), await unpaid(400)];
  const replies = await Promise.all([first, second].map(({ id }) => exchange(id, next.id)));
  expect(replies.flatMap(({ body }) => body.code ?? [])).toEqual(['order_not_payable']);
  expect(await shop.account(next.id)).toMatchObject({ received: 400 });
});

test('nothing is refunded towards an order that cannot take it, and staff cannot record an exchange by hand', async () => {
  const [old, cancelled] = [await soldByCard(400), await unpaid(400)];
  await shop.staff.post(`/api/orders/${cancelled.id}/cancel`).expect(200);
  await exchange(old.id, cancelled.id).expect(409);
  await exchange(old.id, old.id).expect(400);
  await exchange(old.id, '12345678').expect(404);
  await exchange(old.id, cancelled.id, { toOrder: undefined, method: 'exchange' }).expect(400);
  await exchange(old.id, ' ').expect(400);
  await shop.staff
    .post(`/api/admin/orders/${cancelled.id}/payments`)
    .send({ method: 'exchange', amount: 1 })
    .expect(400);
  expect(await shop.account(old.id)).toMatchObject({ refunds: [] });
});

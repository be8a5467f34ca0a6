import { atOnce } from '@rigshop/infra/testing/eventually';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { addDays, addWorkingDays, dayOf } from '@rigshop/romania/calendar';
import type { Response } from 'supertest';

let shop: TestShop;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'], {
    RATE_LIMITS: 'on',
    TRUST_PROXY: '127.0.0.1',
  });
});
afterAll(() => shop.close());

const visitorAt = (address: string) => shop.guest({ 'x-forwarded-for': address });
const order = (address: string, ...lines: [number, number][]) =>
  visitorAt(address).post('/api/orders').set('x-rigshop-client', String(Math.random())).send(orderFor(lines));
const refusals = (replies: Response[]) => replies.map(({ body }) => body.code).filter(Boolean);
const movementsOf = (product: number) =>
  shop.query('svc-catalog', 'SELECT FROM stock_movements WHERE product_id = $1 AND hold_id IS NOT NULL', [
    product,
  ]);

test('an honest buyer gets 31 cables, or the dearest PC with all that goes with it', async () => {
  const [cable, pc, monitor] = [
    await shop.addProduct({ price: 25 }),
    await shop.addProduct({ price: 45_000 }),
    await shop.addProduct({ price: 6000 }),
  ];
  await order('192.0.2.1', [cable, 31]).expect(201);
  // A neighbour on the same address has ordered first.
  await order('192.0.2.2', [cable, 2]).expect(201);
  await order('192.0.2.2', [pc, 1], [monitor, 3], [cable, 5]).expect(201);
  expect(refusals([await order('192.0.2.2', [pc, 1])])).toEqual(['too_many_unpaid']);
});

test('an order above the allowance is refused without ever holding its stock, and staff can place it', async () => {
  const pc = await shop.addProduct({ price: 8091, stock: 30 });
  expect(refusals([await order('192.0.2.3', [pc, 30])])).toEqual(['too_many_unpaid']);
  expect(await movementsOf(pc)).toEqual([]);
  await shop.staff
    .post('/api/orders')
    .send(orderFor([[pc, 30]]))
    .expect(201);
  expect(await movementsOf(pc)).toHaveLength(1);
});

test('an IPv6 home has one allowance and its site two, however the orders race, and a payment frees it', async () => {
  const pc = await shop.addProduct({ price: 10_000 });
  const replies = await atOnce(8, (net) => order(`2001:db8:1:10${net}::1`, [pc, 1]));
  expect(refusals(replies)).toEqual(Array(5).fill('too_many_unpaid'));
  expect(await movementsOf(pc)).toHaveLength(3);

  await atOnce(8, (home) => order(`2001:db8:1:${home + 2}00::1`, [pc, 2]));
  expect((await shop.stockOf(pc)).reserved).toBe(5);
  await order('2001:db8:2::1', [pc, 3]).expect(201);

  const paid = replies.find(({ ok }) => ok)?.body.order;
  await shop.pay(paid);
  await shop.becomes(paid.id, { status: 'completed' });
  await order('2001:db8:1:100::1', [pc, 1]).expect(201);
});

test('small orders stop at 30 units, also when they come as drafts', async () => {
  const productId = await shop.addProduct({ price: 5 });
  const flat = {
    fullName: 'Test Buyer',
    contactEmail: 'flat@test.example',
    contactPhone: '0700000000',
    deliveryMethod: 'pickup',
    paymentMethod: 'cash',
  };
  const replies = await atOnce(8, async () => {
    const buyer = visitorAt('192.0.2.4');
    const { id } = (await buyer.post('/api/orders').send(flat).expect(201)).body;
    return buyer.post(`/api/orders/${id}/items`).send({ items: [{ productId, quantity: 10 }] });
  });
  expect(refusals(replies)).toEqual(Array(5).fill('too_many_unpaid'));
  expect(await movementsOf(productId)).toHaveLength(3);
});

describe('bookings', () => {
  const form = { fullName: 'Test', email: 'a@test.example', phone: '0700000000', serviceId: 1 };

  test('from one address wait 20 at most', async () => {
    const replies = await atOnce(22, () => visitorAt('192.0.2.5').post('/api/service-orders').send(form));
    expect(refusals(replies)).toEqual(Array(2).fill('too_many_bookings'));
  });

  test('take three times at most, booked at once or chosen later, and staff can give more', async () => {
    const slots = await atOnce(7, async (index) => {
      const date = addWorkingDays(addDays(dayOf(new Date()), 2), index + 1);
      return (await shop.guest().get('/api/service-slots').query({ serviceId: 1, date })).body[0].start;
    });
    const visitor = visitorAt('192.0.2.6');
    const book = (slot?: string) => visitor.post('/api/service-orders').send({ ...form, slot });
    const move = (id: string, slot: string, by = visitor) =>
      by.post(`/api/service-orders/${id}/slot`).send({ slot });

    const first = (await book(slots[0]).expect(201)).body.id;
    const more = await atOnce(4, (index) =>
      visitorAt('192.0.2.6')
        .post('/api/service-orders')
        .send({ ...form, slot: slots[index + 1] }),
    );
    expect(refusals(more)).toEqual(Array(2).fill('too_many_slots'));
    const untimed = (await book().expect(201)).body.id;
    expect(refusals([await move(untimed, slots[5])])).toEqual(['too_many_slots']);
    await move(untimed, slots[5], shop.staff).expect(200);
    await move(first, slots[6]).expect(200);
  });
});

import { atOnce } from '@rigshop/infra/testing/eventually';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import { openTestShop } from '@rigshop/infra/testing/test-shop';

test('one address holds no more units and bookings than its caps, however it spreads its orders', async () => {
  const shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'], {
    RATE_LIMITS: 'on',
    TRUST_PROXY: '127.0.0.1',
  });
  try {
    const product = await shop.addProduct();
    const from = (address: string, quantity: number) =>
      shop
        .guest()
        .post('/api/orders')
        .set('x-forwarded-for', address)
        .set('x-rigshop-client', String(Math.random()))
        .send(orderFor([[product, quantity]]));
    const replies = await atOnce(8, (host) => from(`2001:db8::${host + 1}`, 10));
    const placed = replies.filter(({ ok }) => ok).map(({ body }) => body.order);
    expect(replies.map(({ body }) => body.code).filter(Boolean)).toEqual(Array(5).fill('too_many_unpaid'));
    expect((await shop.stockOf(product)).reserved).toBe(30);

    await from('192.0.2.1', 10).expect(201);
    await shop.staff
      .post('/api/orders')
      .send(orderFor([[product, 40]]))
      .expect(201);
    await shop.pay(placed[0]);
    await shop.becomes(placed[0].id, { status: 'completed' });
    await from('2001:db8::1', 10).expect(201);

    const form = { fullName: 'Test', email: 'a@test.example', phone: '0700000000', serviceId: 1 };
    const bookings = await atOnce(22, () => shop.guest().post('/api/service-orders').send(form));
    expect(bookings.map(({ body }) => body.code).filter(Boolean)).toEqual(Array(2).fill('too_many_bookings'));
  } finally {
    await shop.close();
  }
});

import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'])));
afterEach(() => shop.providers.heal());
afterAll(() => shop.close());

const EXPIRED = { status: 'cancelled', cancelReason: 'expired' };
const reopen = (id: string) => shop.staff.post(`/api/admin/orders/${id}/reopen`);
const hasStock = (product: number, stock: number) =>
  eventually(async () => expect((await shop.stockOf(product)).stock).toBe(stock));
const eventsOf = (id: string, type: string) =>
  shop.query<{ envelope: { id: string } }>(
    'svc-orders',
    "SELECT envelope FROM outbox WHERE envelope #>> '{data,order,id}' = $1 AND envelope ->> 'type' = $2",
    [id, type],
  );

/** The reconciler would find the payment by itself, so it is sent away. */
const postponeReconciler = (id: string) =>
  shop.query('svc-payments', "UPDATE attempts SET due_at = now() + interval '1 hour' WHERE order_id = $1", [
    id,
  ]);

test("an unpaid order is reminded once and expires, at its method's times", async () => {
  const setTimes = (revolutpay: object) =>
    shop.staff.patch('/api/admin/settings').send({ expiry: { revolutpay } }).expect(200);
  await setTimes({ remindAfterHours: 0.0001, expireAfterHours: 0.0015 });
  const product = await shop.addProduct({ stock: 2 });
  const [quick, slow] = [await shop.buy(product, { paymentMethod: 'revolutpay' }), await shop.buy(product)];
  await setTimes({ remindAfterHours: 1, expireAfterHours: 24 });
  await shop.becomes(quick.id, EXPIRED);
  await hasStock(product, 1);
  expect((await eventsOf(quick.id, 'order.updated')).length).toBeLessThanOrEqual(2);
  await shop.becomes(slow.id, { status: 'pending' });
  const refused = await quick.buyer
    .post(`/api/payments/${quick.id}/attempts`)
    .send({ method: 'paypal' })
    .expect(409);
  expect(refused.body.code).toBe('order_expired');
});

test.each(['paypal', 'revolutpay', 'netopia'])(
  'expiry asks %s first, and finds a payment that no webhook reported',
  async (method) => {
    shop.providers.fault('paypal', { webhooks: 'lose' });
    shop.providers.fault('revolut', { webhooks: 'lose' });
    shop.providers.fault('netopia', { webhooks: 'lose' });
    const order = await shop.buy(await shop.addProduct());
    const payment = await shop.startPayment(order, method);
    await postponeReconciler(order.id);
    shop.providers.choose(payment, 'approve');
    await shop.runOutOfTime(order.id);
    await shop.becomes(order.id, { status: 'completed', amountPaid: order.total });
    expect([
      (await eventsOf(order.id, 'order.overdue')).length,
      await eventsOf(order.id, 'order.cancelled'),
    ]).toEqual([1, []]);
  },
);

test('an order expires even when its withdrawal overtakes the question to payments', async () => {
  const { id, buyer } = await shop.buy(await shop.addProduct());
  const inPayments = (statement: string, ...values: unknown[]) =>
    shop.query('svc-payments', statement, values);
  await shop.part('svc-payments').stop();
  await shop.runOutOfTime(id);
  const question = await eventually(async () => {
    const [found] = await eventsOf(id, 'order.overdue');
    if (!found) throw new Error('Payments has not been asked yet');
    return found.envelope;
  });
  // It is passed over now, and replayed once the withdrawal has been heard.
  await inPayments('INSERT INTO handled_events (id) VALUES ($1)', question.id);
  const declared = { orderNumber: id, email: 'buyer@test.example', fullName: 'Test Buyer' };
  await buyer.post('/api/withdrawals').send(declared).expect(201);
  await shop.part('svc-payments').start();
  await eventually(async () =>
    expect(
      await inPayments('SELECT FROM accounts WHERE order_id = $1 AND closed_revision > 0', id),
    ).toHaveLength(1),
  );
  await inPayments('DELETE FROM handled_events WHERE id = $1', question.id);
  await inPayments(
    "INSERT INTO parked_events (id, envelope, error) VALUES ($1, $2, '')",
    question.id,
    question,
  );
  await shop.staff.post(`/api/admin/parked-events/payments/${question.id}/replay`).expect(204);
  await shop.becomes(id, EXPIRED);
});

test.each(['paypal', 'revolutpay', 'netopia'])(
  'the %s link of an order that expired or was cancelled takes no money',
  async (method) => {
    const product = await shop.addProduct();
    const [expired, cancelled] = [await shop.buy(product), await shop.buy(product)];
    const links = [await shop.startPayment(expired, method), await shop.startPayment(cancelled, method)];
    await cancelled.buyer.post(`/api/orders/${cancelled.id}/cancel`).expect(200);
    await shop.runOutOfTime(expired.id);
    await shop.becomes(expired.id, EXPIRED);
    await eventually(async () =>
      expect((await shop.account(cancelled.id)).lastAttempt?.state).toBe('closed'),
    );
    for (const link of links) await shop.guest().get(shop.providers.choose(link, 'approve')).expect(303);
    expect([...shop.providers.charges(expired.id), ...shop.providers.charges(cancelled.id)]).toEqual([]);
  },
);

test.each([
  ['revolut', 'revolutpay'],
  ['netopia', 'netopia'],
] as const)(
  'money that %s takes after a cancellation is recorded and put before staff',
  async (name, method) => {
    const order = await shop.buy(await shop.addProduct());
    const payment = await shop.startPayment(order, method);
    shop.providers.fault(name, { down: true });
    await order.buyer.post(`/api/orders/${order.id}/cancel`).expect(200);
    shop.providers.choose(payment, 'approve');
    shop.providers.heal();
    await shop.becomes(order.id, {
      status: 'cancelled',
      amountPaid: order.total,
      flags: ['paid_but_cancelled'],
    });
    const { body } = await shop.staff.get('/api/admin/orders?flag=paid_but_cancelled');
    expect(body.map(({ id }: { id: string }) => id)).toContain(order.id);
  },
);

test.each(['paypal', 'netopia'] as const)(
  'a payment that %s reviews outlives the timer, and then pays the order or gives it more time',
  async (name) => {
    const product = await shop.addProduct();
    await Promise.all(
      (['charged', 'failed'] as const).map(async (ending) => {
        const order = await shop.buy(product);
        const payment = await shop.startPayment(order, name);
        await postponeReconciler(order.id);
        shop.providers.fault(name, { webhooks: 'lose' });
        shop.providers.choose(payment, 'pending');
        await shop.runOutOfTime(order.id);
        await shop.becomes(order.id, {
          status: 'pending',
          paymentState: 'pending',
          payBy: null,
          payable: false,
          cancellable: false,
        });
        shop.providers.settle(payment, ending);
        await shop.becomes(
          order.id,
          ending === 'charged' ? { status: 'completed' } : { status: 'failed', payable: true },
        );
        expect(await eventsOf(order.id, 'order.cancelled')).toEqual([]);
      }),
    );
  },
);

test('an expired order whose money arrives is reopened once, if the stock allows', async () => {
  const product = await shop.addProduct({ stock: 1 });
  const order = await shop.buy(product);
  await shop.runOutOfTime(order.id);
  await hasStock(product, 1);
  await shop.pay(order);
  await shop.becomes(order.id, { ...EXPIRED, flags: ['paid_but_cancelled'], reopenable: true });

  const rival = await shop.buy(product);
  expect((await reopen(order.id).expect(409)).body.code).toBe('out_of_stock');
  await rival.buyer.post(`/api/orders/${rival.id}/cancel`).expect(200);
  expect((await reopen(rival.id).expect(409)).body.code).toBe('not_reopenable');
  await shop.staff.patch(`/api/admin/products/${product}`).send({ price: 5000, stockChange: 4 }).expect(200);
  await atOnce(4, () => reopen(order.id).expect(200));
  await shop.becomes(order.id, { status: 'completed', total: order.total, flags: [] });

  await shop.staff.post(`/api/admin/orders/${order.id}/fulfilment`).send({ state: 'shipped' }).expect(200);
  await eventually(async () =>
    expect(await shop.stockOf(product)).toEqual({ stock: 4, reserved: 0, sold: 1 }),
  );
});

test('an order that is reopened unpaid can be paid online', async () => {
  const order = await shop.buy(await shop.addProduct());
  await shop.runOutOfTime(order.id);
  await shop.becomes(order.id, EXPIRED);
  await reopen(order.id).expect(200);
  shop.providers.choose(await shop.startPayment(order, 'paypal'), 'approve');
  await shop.becomes(order.id, { status: 'completed' });
});
